//! A wasmtime host that runs waPC modules as Kubewarden does.
