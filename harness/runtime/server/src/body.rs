//! Reading request bodies within limits of size and time.

use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::http::StatusCode;
use futures::StreamExt;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;

use crate::routes::Refusal;

/// etcd stores objects of up to 1.5 MiB. An update carries two, and Gatekeeper escapes them.
const MAX_BODY_BYTES: usize = 8 << 20;
/// For all the large requests under way.
const MAX_TOTAL_BYTES: usize = 8 * MAX_BODY_BYTES;
/// Up to this size a request is outside the budget, so that large ones cannot crowd it out.
const ORDINARY_BYTES: usize = 128 << 10;

pub(crate) struct Bodies {
    budget: Semaphore,
    patience: Duration,
}

/// A request's share of the budget, to be held until it is answered.
pub(crate) type Share<'a> = Option<SemaphorePermit<'a>>;

impl Bodies {
    pub fn new(patience: Duration) -> Self {
        Self { budget: Semaphore::new(MAX_TOTAL_BYTES), patience }
    }

    pub async fn read(&self, body: Body) -> Result<(Vec<u8>, Share<'_>), Refusal> {
        let announces_too_much = body.size_hint().lower() > MAX_BODY_BYTES as u64;
        let mut chunks = body.into_data_stream();
        let read = match announces_too_much {
            true => Err(too_large()),
            false => timeout(self.patience, self.collect(&mut chunks)).await.map_err(|_| {
                Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request's body came too slowly")
            })?,
        };
        if read.is_err() {
            self.discard_rest(chunks);
        }
        read
    }

    /// Closing on a client that is still sending resets the connection, and loses the answer.
    pub fn discard(&self, body: Body) {
        self.discard_rest(body.into_data_stream());
    }

    fn discard_rest(&self, mut chunks: BodyDataStream) {
        let discard = async move { while let Some(Ok(_)) = chunks.next().await {} };
        tokio::spawn(timeout(self.patience, discard));
    }

    async fn collect(&self, chunks: &mut BodyDataStream) -> Result<(Vec<u8>, Share<'_>), Refusal> {
        let (mut bytes, mut share) = (Vec::new(), Share::None);
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Refusal::bad_request("the request's body broke off"))?;
            if bytes.len() + chunk.len() > MAX_BODY_BYTES {
                return Err(too_large());
            }
            bytes.extend_from_slice(&chunk);
            if bytes.len() > ORDINARY_BYTES {
                let permit = self.budget.try_acquire_many(chunk.len() as u32).map_err(|_| {
                    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "too many large requests at once")
                })?;
                match &mut share {
                    Some(held) => held.merge(permit),
                    None => share = Some(permit),
                }
            }
        }
        Ok((bytes, share))
    }
}

fn too_large() -> Refusal {
    let message = format!("the request is larger than {} MiB", MAX_BODY_BYTES >> 20);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
}
