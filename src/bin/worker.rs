fn main() {
    entrain::worker::main();
}
