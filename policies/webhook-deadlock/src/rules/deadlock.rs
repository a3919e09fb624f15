//! Webhooks that keep their own backend down, directly or through others.

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{Doubt, Webhook};

use crate::advice::{FAIL_OPEN, exempt, fails_closed, link, unless};
use crate::backend::Backend;
use crate::block::{Block, Caveat, is_gate};
use crate::context::Context;
use crate::declaration::{CYCLE, SELF_BLOCKING};
use crate::graph::{Graph, Hop, Start};

pub fn check(webhook: &Webhook, siblings: &[Webhook], context: Context, report: &mut Report) {
    if !is_gate(webhook) {
        return;
    }
    let Some(backend) = Backend::of(webhook, context) else { return };
    // An objectSelector that skips some pods is most often there to skip the webhook's own.
    let is_guess =
        |block: &Block| matches!(block.caveat, Some(Caveat::Match(Doubt::ObjectLabel(_))));
    if let Some(block) = Block::of(webhook, &backend).filter(|block| !is_guess(block)) {
        report_self_blocking(Hop { webhook, backend: &backend, block }, report);
    }
    if let Some(hops) = Graph::of(context).cycle(Start { webhook, backend: &backend, siblings }) {
        report_cycle(&hops, report);
    }
}

fn report_self_blocking(Hop { webhook, backend, block }: Hop, report: &mut Report) {
    let namespace = backend.namespace.name.as_str();
    let problem = format!(
        "{} on its own backend: {} is down, so its pods in {} cannot {}, so it stays down{}.{}",
        fails_closed(webhook),
        quote(webhook.title()),
        quote(namespace),
        block.step.failure(),
        unless(block.caveat),
        missing_service(webhook, backend).unwrap_or_default(),
    );
    let mut remedy = exempt(webhook, &[namespace], FAIL_OPEN);
    if !block.step.sends_pod() && !webhook.object_selector.is_empty() {
        remedy
            .push_str(" The objectSelector is no help: that request has none of the pod's labels.");
    }
    report
        .add(SELF_BLOCKING, webhook.path.clone(), problem, remedy)
        .certain_if(block.caveat.is_none())
        .identified_by(fault(webhook, block.caveat))
        .with_chain(vec![link(webhook, webhook.title(), block.step.activity())]);
}

fn report_cycle(hops: &[Hop], report: &mut Report) {
    const MAX_TOLD: usize = 4;
    let Some(&Hop { webhook, backend, .. }) = hops.first() else { return };
    let links = || hops.iter().zip(hops.iter().cycle().skip(1).map(|next| next.webhook));
    let tell = |(hop, blocked): (&Hop, &Webhook)| {
        format!(
            "so the pods of {} in {} cannot {}",
            quote(blocked.title()),
            quote(&hop.backend.namespace.name),
            hop.block.step.failure()
        )
    };
    let mut story: Vec<_> = links().take(MAX_TOLD).map(tell).collect();
    if let (untold @ 1.., Some(last)) = (hops.len().saturating_sub(MAX_TOLD), story.last_mut()) {
        *last = format!("and so on through {untold} more");
        story.extend(links().last().map(tell));
    }
    let weak = hops.iter().find(|hop| hop.block.caveat.is_some());
    let caveat = weak.and_then(|hop| hop.block.caveat);
    let place = weak.and_then(|hop| match caveat {
        Some(Caveat::ServiceMissing) => missing_service(hop.webhook, hop.backend),
        _ => Some(format!(" The doubt is in the link from {}.", quote(hop.webhook.title()))),
    });
    let problem = format!(
        "{} in a cycle of {} webhooks: {} is down, {}. Once all are down, none comes back{}.{}",
        fails_closed(webhook),
        hops.len(),
        quote(webhook.title()),
        story.join(", "),
        unless(caveat),
        place.unwrap_or_default(),
    );
    let remedy = exempt(webhook, &[&backend.namespace.name], FAIL_OPEN);
    let chain =
        links().map(|(hop, blocked)| link(hop.webhook, blocked.title(), hop.block.step.activity()));
    report
        .add(CYCLE, webhook.path.clone(), problem, format!("Cut any one link. {remedy}"))
        .certain_if(caveat.is_none())
        .identified_by(fault(webhook, caveat))
        .with_chain(chain.collect());
}

fn missing_service(webhook: &Webhook, backend: &Backend) -> Option<String> {
    let [_, name] = webhook.service().filter(|_| backend.caveat == Some(Caveat::ServiceMissing))?;
    Some(format!(" The Service {} does not exist, so it is down now.", quote(name)))
}

/// An update that turns a likely deadlock into a proven one brings a new fault.
fn fault(webhook: &Webhook, caveat: Option<Caveat>) -> String {
    format!("{} {}", webhook.name, if caveat.is_some() { "likely" } else { "proven" })
}
