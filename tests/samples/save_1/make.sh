#!/bin/sh
# Writes the sample save and the sample replay of format 1. Once a release has that format they are
# frozen: a later release must open these very bytes, and a later format gets folders of its own.
set -eu
cd "$(dirname "$0")"
adventure() { cargo run --quiet --no-default-features -- "$@"; }
adventure sim world.toml --seed 1 --input walk.txt --save game.save --json > game.json
rm -f game.save.bak
adventure sim --seed 1 --input auto --ticks 2000 --record ../replay_1/game.replay --json > ../replay_1/game.json
