#compdef gridwit
# The words come from the command's own help and list, so they cannot go out of date.
if (( CURRENT == 2 )); then
    compadd -- $(gridwit --help | sed -n 's/^  gridwit \([a-z]*\) .*/\1/p')
elif [[ $PREFIX == -* ]]; then
    compadd -- $(gridwit help $words[2] 2>/dev/null | sed -n 's/^  --\[no-\]\([a-z]*\).*/--\1 --no-\1/p; s/^  \(--[a-z-]*\) .*/\1/p')
elif (( CURRENT == 3 )) && [[ $words[2] != list ]]; then
    compadd -- $(gridwit list | grep -Eo '^  [a-z][a-z0-9-]*( \([a-z0-9-]*\))?' | tr -d '()')
    [[ $words[2] == (stress|hint|run) ]] && _files
else
    _files
fi
