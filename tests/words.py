"""Fails if a message of the library or the command is missing from the Korean catalogue.

A message is any string of the C sources that reads like English, unless it is code or data.
"""

import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
STRING = r'"(?:\\.|[^"\\\n])*"'
TOKEN = re.compile(rf"/\*.*?\*/|'(?:\\.|[^'\\])'|((?:{STRING})(?:[\s\\]*(?:{STRING}|PRI[ud]\d+))*)", re.S)
CONVERSION = re.compile(r"%[0-9.*lz]*[a-zX]")
TWO_WORDS = re.compile(r"[A-Za-z]{2,}\W* +(a )?\W*[A-Za-z]{2}|^an? [a-z]{2}|[a-z]{2} %|% [a-z]{2}")

# These write code or a description, or list system calls. Only their complaints are messages.
WRITERS = re.compile(
    r"svg\.c|json/|package/|input/(explain|sentence)\.c|loops\.c|variants\.c|call\.c|native/sources\.c"
    r"|like/(compose|constraints|values)\.c|/edits/|linux/calls\.c"
)

# What stands just before a string that is not for people, or that has its Korean beside it.
NOT_FOR_PEOPLE = re.compile(
    r"(#include|#define \w+_DESCRIPTION[\s\\]*|_Static_assert\([^;]*|_Pragma\(|popen\("
    r"|(strstr|strlen|strncmp)\([^;]*"
    r"|(signs\w*|openings|question\w*)\[\] =[^;]*|give_up\([^;]*|gw_words \w+ = \{"
    rf"|\{{({STRING}|GW_ANY_NUMBER),\s*\{{"
    r"|\.(title|summary|rules|output|description|samples|smallest_program) =[\s{]*)\s*$"
)
# The first frame's caption is never shown, and the rest are commands or code.
NOT_MESSAGES = re.compile(
    r"^(The( \w+){1,2}|The key and the lock)$|^<.xml|gridwit[ _]|^ *(--seed|PUZZLE|INPUT|echo)|^, at %$"
)


def strings_in(text):
    for found in TOKEN.finditer(text):
        if found[1]:
            parts = re.findall(rf"{STRING}|PRI[ud]", found[1])
            joined = "".join(part[1:-1] if part[0] == '"' else part[-1] for part in parts)
            yield joined, text[max(0, found.start() - 400):found.start()]


def read_catalogue():
    texts = []
    for path in sorted(ROOT.glob("src/words/korean/*.inc")):
        texts += [text for text, _ in strings_in(path.read_text("utf-8"))]
    return list(zip(texts[::2], texts[1::2]))


def messages_in(path):
    for text, before in strings_in(path.read_text("utf-8")):
        is_reported = re.search(r"(complain|gw_fail|gw_refuse)\([^;\"]*$", before)
        if not is_reported and (WRITERS.search(str(path)) or NOT_FOR_PEOPLE.search(before)):
            continue
        for line in CONVERSION.sub("%", text).split("\\n"):
            is_heading = re.fullmatch(r"[A-Z][a-z]+:", line)
            is_english = is_heading or (TWO_WORDS.search(line) and not re.search("[가-힣]", line))
            if is_english and (is_reported or not NOT_MESSAGES.search(line)):
                yield line


def main():
    catalogue = read_catalogue()
    known = [CONVERSION.sub("%", english) for english, _ in catalogue]
    faults = []
    for english, korean in catalogue:
        if any(int(number) > len(CONVERSION.findall(english)) for number in re.findall(r"\{~?(\d)\}", korean)):
            faults.append(f"the Korean of '{english}' names a part that it lacks")
    sources = [path for folder in ("src", "cli") for path in sorted((ROOT / folder).rglob("*.[ch]"))]
    count = 0
    for path in sources:
        for message in [] if "shipped" in path.parts else messages_in(path):
            count += 1
            is_fragment = not message[0].isalpha() or message.endswith(" ") or len(message.split()) < 4
            if message not in known and not (is_fragment and any(message in entry for entry in known)):
                faults.append(f"{path.relative_to(ROOT)}: no Korean for '{message}'")
    print("\n".join(faults + [f"{count} messages were looked up"]))
    return 1 if faults or count < len(catalogue) // 2 else 0


sys.exit(main())
