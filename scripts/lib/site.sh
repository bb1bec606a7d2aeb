# shellcheck shell=bash
# Builds the parts of the site that Trunk copies in from $stage: the workers and the models.

# shellcheck source=scripts/lib/toolchain.sh
source scripts/lib/toolchain.sh

readonly stage=target/site
export CARGO_TARGET_DIR=$PWD/target

# Gives wasm-bindgen, make-pack and write-models in target/tool.
build_tools() {
  say "Building the site's tools"
  native cargo build --locked --profile tool --package entrain-site
  # Trunk looks for this name, which rustc does not let a crate of ours have.
  ln -sf bindgen target/tool/wasm-bindgen
}

build_command_line() {
  say "Building the command line"
  native cargo build --locked --release
}

# Builds the worker $1 with the Cargo profile $2 and the features $3. Any more arguments go to Cargo.
build_worker() {
  local built=target/$wasm_target/$2/worker.wasm out=$stage/wasm/$1
  wasm cargo build --locked --target "$wasm_target" --profile "$2" --package entrain-worker --features "$3" "${@:4}" || return
  # Two profiles write the CPU worker, so its time alone does not say what it was made from.
  local stamp=$stage/$1.profile
  if [[ $out/worker_bg.wasm -nt $built && $(cat "$stamp" 2>/dev/null) == "$2" ]]; then return; fi
  wasm wasm-bindgen --target web --no-typescript --out-dir "$out" "$built" || return
  echo "$2" >"$stamp"
}

build_cpu_worker() {
  say "Building the CPU worker"
  # The last step of link-time optimisation is for size, and vectorises nothing. With these flags each crate is
  # vectorised before it, which Cargo's own `lto` setting leaves out. The encoder is slower by half without them.
  build_worker cpu worker "" --config "target.$wasm_target.rustflags=['-Cembed-bitcode=yes','-Clto=fat']"
}

build_gpu_worker() {
  say "Building the GPU worker (10 to 20 minutes the first time)"
  build_worker gpu worker gpu
}

stage_vectors() {
  mkdir -p "$stage/models" "$stage/examples"
  cp models/*.predictor src/tagger/models/*.tagger models/CARD.txt "$stage/models/"
  target/tool/write-models models "$stage/models"
}

# Makes the BERT packs that are named. The first time, this downloads their checkpoints.
stage_packs() {
  local pack
  for pack in "$@"; do
    say "Making the BERT pack $pack"
    target/tool/make-pack "$pack" --cache "$cache" || return
    cp -R "$cache/packs/$pack" "$stage/models/"
  done
}

# The first page needs only this one.
stage_first_pack() { stage_packs en@2; }

# Released versions stay on the site.
stage_other_packs() { stage_packs ja@2 en@1 ja@1; }

# Scores the language $1's worked example, so that the first screen needs no model. Without it the page scores it itself.
stage_example() {
  target/release/entrain example --language "$1" --backend cpu >"$stage/example.part" &&
    mv "$stage/example.part" "$stage/examples/$1.json"
}
