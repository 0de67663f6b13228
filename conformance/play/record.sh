#!/usr/bin/env bash
# Rewrites recaps.txt from the ansible-playbook on PATH. Each line is "ARGUMENTS: COUNTS".
cd "$(dirname "$0")/playbooks" || exit
runs=(*.yml "tags.yml --tags quick" "tags.yml --skip-tags slow,always" "tags.yml --tags untagged,broken"
      "tags.yml --tags tagged --skip-tags quick" "facts.yml -e source=extra" "verdicts.yml -v")
for run in "${runs[@]}"; do
  # shellcheck disable=SC2086
  echo "$run: $(ansible-playbook $run </dev/null 2>/dev/null | sed -n 's/^localhost  *: //p' | xargs)"
done >../recaps.txt
