#!/usr/bin/env bash
# Runs a teacher's tests on each student's game, and prints the marks as CSV. See docs/teachers.md.
set -euo pipefail

if [ $# -ne 3 ] || [ ! -f "$1/Cargo.toml" ] || [ ! -f "$2" ] || [ ! -d "$3" ]; then
    echo "usage: $0 STARTING_PROJECT TESTS.rs FOLDER_OF_SUBMISSIONS" >&2
    exit 2
fi
project=$(cd "$1" && pwd)
tests=$(cd "$(dirname "$2")" && pwd)/$(basename "$2")
submissions=$(cd "$3" && pwd)
build_seconds=${BUILD_SECONDS:-120}
test_seconds=${TEST_SECONDS:-10}
memory_kb=4000000
# Printing a backtrace can take seconds, which would pass for a loop.
export RUST_BACKTRACE=0

# Inside the project, so that its .cargo/config.toml holds here too.
work=$project/target/marking
mkdir -p "$work/logs"
cp "$project"/Cargo.{toml,lock} "$work"
cd "$work"

# Puts the game from the folder $1 here. Copies are new files, which is what makes cargo build them.
take() {
    rm -rf src assets
    cp -RL "$1/src" . || return
    [ ! -d "$1/assets" ] || cp -RL "$1/assets" . || return
    chmod -R u+w src assets 2>/dev/null || true
}

# Builds the tests within $1 seconds (0 is no limit), and prints the path of their program.
build() {
    timeout -k 2 "$1" cargo test --no-default-features --bins --no-run --message-format=json-render-diagnostics |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}

# Prints the number of tests passed, the number run and the faults, for the submission in the folder $1.
mark() {
    local program name status output passed=0 count=0 faults=
    if [ ! -f "$1/src/main.rs" ] || ! take "$1"; then echo '0,,src/main.rs is missing or cannot be read' && return; fi
    cp "$tests" src/marking.rs
    printf '\n#[cfg(test)]\nmod marking;\n' >>src/main.rs
    # The student's own tests are not marked, so they need not compile.
    : >src/tests.rs
    program=$(build "$build_seconds") || { echo '0,,does not build' && return; }
    for name in $(timeout "$test_seconds" "$program" --list | sed -n 's/^\(marking::.*\): test$/\1/p'); do
        status=0 count=$((count + 1))
        output=$(
            ulimit -v $memory_kb 2>/dev/null
            CARGO_MANIFEST_DIR=$work timeout -k 2 "$test_seconds" "$program" --exact "$name" 2>&1 | tail -c 100000
        ) || status=$?
        echo "$output" >&2
        case $status:$output in
        0:*"ok. 1 passed"*) passed=$((passed + 1)) ;;
        124:*) faults+="${name#marking::} ran out of time; " ;;
        *) faults+="${name#marking::} failed; " ;;
        esac
    done
    echo "$passed,$count,${faults%; }"
}

echo "Building the framework, once." >&2
take "$project"
build 0 >/dev/null

echo "student,passed,of,faults"
for folder in "$submissions"/*/; do
    [ -d "$folder" ] || continue
    student=$(basename "$folder")
    marks=$(mark "$folder" 2>"logs/$student.log" </dev/null)
    # A spreadsheet would take a name that begins like this for a formula.
    case $student in [-=+@]*) student="'$student" ;; esac
    printf '"%s",%s\n' "${student//\"/\"\"}" "$marks"
done
