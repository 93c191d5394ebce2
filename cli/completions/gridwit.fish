# The words come from the command's own help and list, so they cannot go out of date.
function __gridwit_options
    gridwit help (commandline -opc)[2] 2>/dev/null | string replace -r '^  --\[no-\]([a-z]+)' '  --$1 --no-$1' |
        string match -r '^  --.*' | string match -ar -- '--[a-z-]+'
end

complete -c gridwit -f -n 'test (count (commandline -opc)) = 1' -a '(gridwit --help | string replace -rf "^  gridwit ([a-z]+) .*" \'$1\')'
complete -c gridwit -f -n 'test (count (commandline -opc)) = 2' -a '(gridwit list | string match -r "^  [a-z][a-z0-9-]*(?: [(][a-z0-9-]*)?" | string match -ar "[a-z0-9-]+")'
complete -c gridwit -F -n '__fish_seen_subcommand_from stress hint run'
complete -c gridwit -f -n 'string match -q -- "-*" (commandline -ct)' -a '(__gridwit_options)'
