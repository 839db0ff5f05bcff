#!/bin/sh
# Sets up a project in a new folder. It asks at a terminal, and otherwise takes one line for each question.
set -eu

name=$(wizard ask text 'Project name' --pattern '[a-z][a-z0-9-]*' \
  --pattern-message 'Use small letters, digits and hyphens, starting with a letter' \
  --verify 'test ! -e "$1" || { echo "$1 is already there"; exit 1; }')
language=$(wizard ask choice 'Language' Swift Python Shell --default Swift)
folders=$(wizard ask multichoice 'Folders to make' docs tests scripts --optional)

mkdir "$name"
printf '# %s\n\nA project in %s.\n' "$name" "$language" > "$name/README.md"
for folder in $folders; do mkdir "$name/$folder"; done

if wizard ask boolean 'Start a git repository?' --default yes > /dev/null; then
  git init --quiet "$name"
else
  # 1 is a no. Anything else means that the question was not answered.
  status=$?
  [ "$status" -eq 1 ] || exit "$status"
fi
echo "Made $name"
