fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_wasm && std::env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter follows the linker's relocations to see which part needs which function.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
