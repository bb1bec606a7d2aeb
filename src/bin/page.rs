fn main() {
    entrain::ui::main();
}
