//! Command lines of Go programs.

/// Every value of the flag `name`, with the index of the argument that holds it. `--name=x`,
/// `--name x` and the same with one dash all count; nothing after `--` does.
pub fn values<'a>(args: &'a [impl AsRef<str>], name: &str) -> Vec<(usize, &'a str)> {
    let mut values = Vec::new();
    let mut args = args.iter().map(AsRef::as_ref).enumerate();
    while let Some((index, arg)) = args.next() {
        if arg == "--" {
            break;
        }
        let Some(flag) = arg.strip_prefix("--").or_else(|| arg.strip_prefix('-')) else { continue };
        match flag.strip_prefix(name) {
            Some("") => values.extend(args.next()),
            Some(rest) => values.extend(rest.strip_prefix('=').map(|value| (index, value))),
            None => {}
        }
    }
    values
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_spelling_counts() {
        let args = ["--a=1", "-a=2=x", "--a", "3", "--ab=4", "a=5", "-a", "", "--", "--a=6"];
        assert_eq!(super::values(&args, "a"), [(0, "1"), (1, "2=x"), (3, "3"), (7, "")]);
    }

    #[test]
    fn a_flag_without_its_value_gives_none() {
        assert_eq!(super::values(&["--a"], "a"), []);
    }
}
