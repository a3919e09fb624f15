//! As much of a shell's language as can be read without running it.

const SHELLS: [&str; 7] = ["sh", "ash", "bash", "dash", "ksh", "zsh", "fish"];

pub fn is_shell(program: &str) -> bool {
    SHELLS.contains(&file_name(program))
}

/// Whether this is `-c`, alone or among other short options, as in `-ec`.
pub fn is_script_option(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|options| {
        options.contains('c') && options.chars().all(|option| "ceilux".contains(option))
    })
}

/// How many seconds a command sleeps at least, whatever happens.
pub fn seconds_slept(command: &[&str]) -> f64 {
    match command {
        [program, arguments @ ..] if is_shell(program) => {
            let mut from_option = arguments.iter().skip_while(|word| !is_script_option(word));
            from_option.nth(1).map_or(0.0, |script| seconds_slept_by_script(script))
        }
        _ => seconds_of_sleep(command.iter().copied()).unwrap_or(0.0),
    }
}

fn seconds_slept_by_script(script: &str) -> f64 {
    let lines = script.lines().filter(|line| !line.trim_start().starts_with('#'));
    let statements = lines.flat_map(|line| line.split(';')).take_while(|text| is_simple(text));
    // What follows `&&` runs only on a condition, and `&` alone starts a background job.
    let in_foreground = statements.filter(|text| !text.trim_end().ends_with('&'));
    let unconditional = in_foreground.filter_map(|text| text.split("&&").next());
    unconditional.filter_map(|text| seconds_of_sleep(text.split_whitespace())).sum()
}

/// Whether the statement is complete in itself, and the next one runs after it.
fn is_simple(statement: &str) -> bool {
    const CONTROL: [&str; 9] =
        ["if", "case", "for", "while", "until", "function", "exit", "exec", "return"];
    let is_balanced = |quote| statement.matches(quote).count().is_multiple_of(2);
    let opens = |open, close| statement.matches(open).count() > statement.matches(close).count();
    !statement.split_whitespace().any(|word| CONTROL.contains(&word))
        && !["\\", "&&", "|"].iter().any(|joint| statement.trim_end().ends_with(joint))
        && !["<<", "#"].iter().any(|opener| statement.contains(opener))
        && ['"', '\'', '`'].into_iter().all(is_balanced)
        && !opens('(', ')')
        && !opens('{', '}')
}

/// The duration of `sleep N`, if the words are just that.
fn seconds_of_sleep<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<f64> {
    const UNITS: [(char, f64); 3] = [('s', 1.0), ('m', 60.0), ('h', 3600.0)];
    let (program, duration) = (words.next()?, words.next()?);
    if file_name(program) != "sleep" || words.next().is_some() {
        return None;
    }
    let with_unit = |(unit, seconds)| Some((duration.strip_suffix(unit)?, seconds));
    let (number, unit) = UNITS.into_iter().find_map(with_unit).unwrap_or((duration, 1.0));
    let seconds = number.parse::<f64>().ok()? * unit;
    seconds.is_finite().then_some(seconds)
}

fn file_name(program: &str) -> &str {
    program.rsplit_once('/').map_or(program, |(_, name)| name)
}
