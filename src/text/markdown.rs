//! An organiser's description, from Markdown. It can hold links and emphasis, but no HTML and nothing from another host.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd, TextMergeStream};

use super::one_line;

fn is_safe(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    ["https://", "http://", "mailto:", "tel:", "/"].iter().any(|start| address.starts_with(start))
}

fn link(address: &str) -> Event<'static> {
    let dest_url = address.to_owned().into();
    Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, title: "".into(), id: "".into() })
}

/// People paste bare addresses, which CommonMark leaves as text.
fn with_bare_links(text: &str) -> Vec<Event<'static>> {
    let events = |span: linkify::Span| {
        let words = Event::Text(span.as_str().to_owned().into());
        match span.kind() {
            Some(LinkKind::Url) if is_safe(span.as_str()) => vec![link(span.as_str()), words, Event::End(TagEnd::Link)],
            _ => vec![words],
        }
    };
    LinkFinder::new().spans(text).flat_map(events).collect()
}

/// Each line break is kept, a picture becomes a link to it, and all headings are of one level.
pub fn markdown_as_html(source: &str) -> String {
    let mut events = Vec::new();
    // What is to end each link that is open. An address that is refused is shown, and not lost.
    let mut links = Vec::new();
    for event in TextMergeStream::new(Parser::new(source)) {
        match event {
            Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) => {
                let address =
                    if link_type == LinkType::Email { format!("mailto:{dest_url}") } else { dest_url.to_string() };
                let is_kept = links.is_empty() && is_safe(&address);
                events.extend(is_kept.then(|| link(&address)));
                links.push(if is_kept {
                    Event::End(TagEnd::Link)
                } else {
                    Event::Text(format!(" ({address})").into())
                });
            }
            Event::End(TagEnd::Link | TagEnd::Image) => events.extend(links.pop()),
            Event::Text(text) if links.is_empty() => events.extend(with_bare_links(&text)),
            Event::Html(text) => events.extend([Event::Text(text), Event::HardBreak]),
            Event::InlineHtml(text) => events.push(Event::Text(text)),
            Event::Start(Tag::HtmlBlock) => events.push(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => events.push(Event::End(TagEnd::Paragraph)),
            Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
                events.push(Event::Start(Tag::Heading { level: HeadingLevel::H2, id, classes, attrs }));
            }
            Event::End(TagEnd::Heading(_)) => events.push(Event::End(TagEnd::Heading(HeadingLevel::H2))),
            Event::SoftBreak => events.push(Event::HardBreak),
            other => events.push(other),
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    html
}

/// Its words alone, on one line.
pub fn markdown_as_text(source: &str) -> String {
    let words = Parser::new(source).map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => {
            " ".into()
        }
        _ => "".into(),
    });
    one_line(&words.map(String::from).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_and_line_breaks_are_kept() {
        assert_eq!(
            markdown_as_html("**Map**: https://go.test/a_b.\n[Us](mailto:a@go.test)"),
            "<p><strong>Map</strong>: <a href=\"https://go.test/a_b\">https://go.test/a_b</a>.<br />\n\
             <a href=\"mailto:a@go.test\">Us</a></p>\n"
        );
        assert_eq!(markdown_as_html("[Map](www.go.test)"), "<p>Map (www.go.test)</p>\n");
        assert_eq!(markdown_as_text("# Hi\n**all** of [you](/a)"), "Hi all of you");
    }

    #[test]
    fn nothing_typed_can_run_or_load() {
        for source in [
            "<script>a</script>",
            "a <img src=x onerror=b>",
            "[a](javascript:b) [a](JaVa&#115;cript:b) <javascript:b> javascript://b.test/c",
            "![a](https://go.test/a.png)",
            "[a](data:text/html,b)",
        ] {
            let html = markdown_as_html(source).to_lowercase();
            assert!(["<script", "<img", "href=\"java", "href=\"data"].iter().all(|bad| !html.contains(bad)), "{html}");
        }
    }
}
