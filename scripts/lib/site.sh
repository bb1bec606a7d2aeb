# shellcheck shell=bash
# Builds the parts of the site that Trunk copies in from $stage: the workers and the models.

# shellcheck source=scripts/lib/toolchain.sh
source scripts/lib/toolchain.sh

readonly stage=target/site
export CARGO_TARGET_DIR=$PWD/target

build_command_line() {
  say "Building the command line"
  native cargo build --locked --release
}

# Builds the worker $1 with the Cargo profile $2 and the features $3.
build_worker() {
  local built=target/$wasm_target/$2/worker.wasm out=$stage/wasm/$1
  wasm cargo build --locked --target "$wasm_target" --profile "$2" --package entrain-worker --features "$3" || return
  [[ $out/worker_bg.wasm -nt $built ]] ||
    wasm wasm-bindgen --target web --no-typescript --remove-name-section --out-dir "$out" "$built"
}

build_cpu_worker() {
  say "Building the CPU worker"
  build_worker cpu release ""
}

build_gpu_worker() {
  say "Building the GPU worker (10 to 20 minutes the first time)"
  build_worker gpu gpu gpu
}

stage_vectors() {
  mkdir -p "$stage/models" "$stage/examples"
  cp models/*.vectors models/*.predictor models/CARD.txt "$stage/models/"
}

# Makes every version of the language $1's BERT pack, and scores its worked example. The first time, this downloads its checkpoint.
stage_packs() {
  local vectors pack
  for vectors in models/"$1"@*.vectors; do
    pack=$(basename "$vectors" .vectors)
    say "Making the BERT pack $pack"
    target/release/entrain pack "$pack" --out "$stage/models/$pack" || return
  done
  target/release/entrain example --language "$1" --backend cpu >"$stage/examples/$1.json"
}
