//! Reading request bodies within limits of size, time and memory.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::http::StatusCode;
use futures::StreamExt;
use pitfall_host::{Budget, JsonText, Share};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::routes::Refusal;

/// etcd stores objects of up to 1.5 MiB. An update carries two, and Gatekeeper escapes them.
const MAX_BODY_BYTES: usize = 8 << 20;
/// Larger requests get only a part of the room, so that they cannot crowd the others out.
const ORDINARY_BYTES: usize = 32 << 10;
/// Parsing takes a thread, and for a moment several times the body's size.
const PARSERS: usize = 4;

pub(crate) struct Bodies {
    whole: Budget,
    /// For requests that are read or waiting. The rest is kept for judging them.
    admitted: Budget,
    large: Budget,
    parsers: Arc<Semaphore>,
    patience: Duration,
}

/// A request's share of the budget, to be held by whatever holds its contents.
pub(crate) type Held = Arc<Share>;

impl Bodies {
    pub fn new(whole: &Budget, patience: Duration) -> Self {
        let admitted = whole.part(whole.limit() / 4);
        Self {
            whole: whole.clone(),
            large: admitted.part(whole.limit() / 5),
            admitted,
            parsers: Semaphore::new(PARSERS).into(),
            patience,
        }
    }

    /// Reads a body and parses it, into something of about the same size.
    pub async fn parse<T: Send + 'static>(
        &self,
        body: Body,
        parse: fn(&[u8]) -> Result<T, Refusal>,
    ) -> Result<(T, Held), Refusal> {
        let (bytes, share) = self.read(body).await?;
        let parser = self.parsers.clone().acquire_owned().await;
        let whole = self.whole.clone();
        // A client that hangs up cannot stop this, so it takes the parser and the share along.
        crate::blocking(move || {
            let _parser = parser;
            let _scratch = whole.take(JsonText::reading_bytes(&bytes)).map_err(Refusal::busy)?;
            Ok((parse(&bytes)?, share.into()))
        })
        .await
    }

    async fn read(&self, body: Body) -> Result<(Vec<u8>, Share), Refusal> {
        let announced = body.size_hint().lower().try_into().unwrap_or(usize::MAX);
        let mut chunks = body.into_data_stream();
        let read =
            timeout(self.patience, self.collect(&mut chunks, announced)).await.map_err(|_| {
                Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request's body came too slowly")
            })?;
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

    /// Room is taken before the bytes come, so that under load some requests get all of theirs.
    async fn collect(
        &self,
        chunks: &mut BodyDataStream,
        announced: usize,
    ) -> Result<(Vec<u8>, Share), Refusal> {
        let mut share = self.room_for(announced)?;
        let mut bytes = Vec::with_capacity(announced);
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| Refusal::bad_request("the request's body broke off"))?;
            let needed = bytes.len() + chunk.len();
            if needed > bytes.capacity() {
                let capacity = needed.max(MAX_BODY_BYTES.min(2 * bytes.capacity()));
                share = self.room_for(capacity)?;
                bytes.reserve_exact(capacity - bytes.len());
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok((bytes, share))
    }

    fn room_for(&self, bytes: usize) -> Result<Share, Refusal> {
        if bytes > MAX_BODY_BYTES {
            let message = format!("the request is larger than {} MiB", MAX_BODY_BYTES >> 20);
            return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message));
        }
        let budget = if bytes > ORDINARY_BYTES { &self.large } else { &self.admitted };
        budget.take(bytes).map_err(Refusal::busy)
    }
}
