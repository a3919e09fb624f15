use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// HTML that runs and fetches nothing. Links into the repository lead nowhere here, and become text.
/// The name of a code becomes a link to its page.
pub(crate) fn to_html(markdown: &str) -> String {
    let mut in_kept_link = false;
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Code(name) if names_a_code(&name) => Some(Event::InlineHtml(
                format!("<a href=\"#policies/{name}\"><code>{name}</code></a>").into(),
            )),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                in_kept_link = dest_url.starts_with("https://");
                in_kept_link.then_some(event)
            }
            Event::End(TagEnd::Link) => in_kept_link.then_some(event),
            _ => Some(event),
        });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}

fn names_a_code(text: &str) -> bool {
    text.split_once('/').is_some_and(|(id, code)| pitfall_catalogue::code_page(id, code).is_some())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_name_of_a_code_leads_to_its_page() {
        let name = "webhook-deadlock/cycle";
        let link = format!("<a href=\"#policies/{name}\"><code>{name}</code></a>");
        let html = format!("<p>{link} <code>pods/&lt;b&gt;</code></p>\n");
        assert_eq!(super::to_html(&format!("`{name}` `pods/<b>`")), html);
    }

    #[test]
    fn only_https_links_stay_active() {
        let markdown = "a <b> ![c](x.png) [d](javascript:x) [e](../e.md) [f](https://example.com)";
        let html = "<p>a &lt;b&gt; c d e <a href=\"https://example.com\">f</a></p>\n";
        assert_eq!(super::to_html(markdown), html);
    }
}
