fn main() {
    // `rust-embed` notices a changed file of the web client, but not a new one. Git keeps this
    // folder even when it is empty: Cargo would rerun on every build without it.
    println!("cargo::rerun-if-changed=../../clients/web/dist");
}
