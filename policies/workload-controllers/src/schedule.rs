//! The dates of a CronJob's schedule.
//!
//! Kubernetes has a dialect of its own: `5/10` runs from 5 to the end, and a day of the week of
//! `*/1` counts as `*` while `0-6` does not.

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// In a leap year.
const DAYS_IN_MONTH: [usize; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const FEBRUARY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dates {
    /// Some date matches, or the schedule is one that is not read here.
    Possible,
    /// Only 30 or 31 February: the usual way to write "when started by hand".
    NeverOnPurpose,
    Never,
}

impl Dates {
    pub fn of(schedule: &str) -> Self {
        Self::read(schedule).unwrap_or(Self::Possible)
    }

    fn read(schedule: &str) -> Option<Self> {
        let fields = schedule.split_whitespace().skip_while(|field| field.contains("TZ="));
        let [_, _, days, months, weekdays] = fields.collect::<Vec<_>>()[..] else { return None };
        // With a restricted day of the week, either that or the day of the month suffices.
        if !weekdays.split(',').any(|range| matches!(range, "*" | "?" | "*/1" | "?/1")) {
            return None;
        }
        let first_day = *values(days, 31, &[])?.first()?;
        let months = values(months, 12, &MONTHS)?;
        Some(match months[..] {
            _ if months.iter().any(|month| DAYS_IN_MONTH[month - 1] >= first_day) => Self::Possible,
            [FEBRUARY] => Self::NeverOnPurpose,
            _ => Self::Never,
        })
    }
}

/// The numbers from 1 to `last` that a field takes, in order. `None` if it is malformed.
fn values(field: &str, last: usize, names: &[&str]) -> Option<Vec<usize>> {
    let number = |text: &str| {
        let named = names.iter().position(|name| name.eq_ignore_ascii_case(text));
        named.map(|index| index + 1).or_else(|| text.parse().ok())
    };
    let mut is_taken = vec![false; last + 1];
    for item in field.split(',') {
        let (range, step) = match item.split_once('/') {
            Some((range, step)) => (range, Some(step.parse().ok().filter(|step| *step > 0)?)),
            None => (item, None),
        };
        let (start, end) = match range.split_once('-') {
            _ if matches!(range, "*" | "?") => (1, last),
            Some((start, end)) => (number(start)?, number(end)?),
            None if step.is_some() => (number(range)?, last),
            None => (number(range)?, number(range)?),
        };
        if start == 0 || start > end || end > last {
            return None;
        }
        for value in (start..=end).step_by(step.unwrap_or(1)) {
            is_taken[value] = true;
        }
    }
    Some((1..=last).filter(|value| is_taken[*value]).collect())
}

#[cfg(test)]
mod tests {
    use super::Dates;

    #[track_caller]
    fn expect(dates: Dates, schedules: &[&str]) {
        for schedule in schedules {
            assert_eq!(Dates::of(schedule), dates, "{schedule}");
        }
    }

    #[test]
    fn no_listed_month_has_a_listed_day() {
        expect(
            Dates::Never,
            &[
                "0 0 31 4,6 *",
                "0 0 31 SEP ?",
                "0 0 31 2-6/2 */1",
                "0 0 31 9/2 *",
                "0 0 31/5 11 1,*",
                "CRON_TZ=UTC  0 0 31 4 *",
            ],
        );
    }

    #[test]
    fn the_end_of_february_is_written_on_purpose() {
        expect(Dates::NeverOnPurpose, &["0 0 30 2 *", "* * 31 feb *", "0 0 30-31 2 ?"]);
    }

    #[test]
    fn one_date_is_enough() {
        expect(
            Dates::Possible,
            &["0 0 29 2 *", "0 0 31 4,5 *", "0 0 30,31 4 *", "0 0 31 4/2 *", "0 0 */30 2 *"],
        );
    }

    #[test]
    fn a_restricted_day_of_the_week_fires_by_itself() {
        expect(Dates::Possible, &["0 0 31 2 1", "0 0 31 4 0-6", "0 0 31 4 */2"]);
    }

    #[test]
    fn other_schedules_are_left_to_the_api_server() {
        expect(
            Dates::Possible,
            &["@yearly", "${WHEN}", "", "0 0 32 4 *", "0 0 31 0 *", "0 0 31/0 4 *", "0 0 0 31 4 *"],
        );
    }
}
