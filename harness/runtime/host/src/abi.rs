//! The waPC calling convention: what a guest imports, and the state of one call.

use std::time::Instant;

use wasmtime::{Caller, Engine, Extern, Linker, ResourceLimiter, Result, format_err};
use wasmtime_wasi::WasiCtxBuilder;
use wasmtime_wasi::p1::{self, WasiP1Ctx};

use crate::cluster::Kind;
use crate::sandbox::Observed;
use crate::{Failure, Sandbox, Share};

const WASI_NOT_SUPPORTED: i32 = 58;

pub(crate) struct State {
    sandbox: Sandbox,
    pub(crate) started: Instant,
    operation: &'static str,
    payload: Vec<u8>,
    response: Option<Vec<u8>>,
    error: Option<String>,
    host_reply: Option<Result<crate::cluster::Reply, String>>,
    observed: Observed,
    allocated: usize,
    share: Share,
    /// Built on first use, since most modules never ask.
    wasi: Option<WasiP1Ctx>,
}

impl State {
    pub(crate) fn new(sandbox: &Sandbox, operation: &'static str, payload: Vec<u8>) -> Self {
        Self {
            sandbox: sandbox.clone(),
            started: Instant::now(),
            operation,
            payload,
            response: None,
            error: None,
            host_reply: None,
            observed: Observed::default(),
            allocated: 0,
            share: sandbox.budget.empty_share(),
            wasi: None,
        }
    }

    pub(crate) fn is_overdue(&self) -> bool {
        self.started.elapsed() >= self.sandbox.limits.deadline
    }

    /// The arguments of `__guest_call`.
    pub(crate) fn lengths(&self) -> Result<(u32, u32)> {
        Ok((self.operation.len().try_into()?, self.payload.len().try_into()?))
    }

    /// What the guest answered, given the value that `__guest_call` returned.
    pub(crate) fn take_reply(&mut self, status: i32) -> Result<Vec<u8>, Failure> {
        let (response, unexplained) = match status {
            0 => (None, "No error message set for call failure"),
            _ => (self.response.take(), "No error message OR response set for call success"),
        };
        response.ok_or_else(|| Failure::Guest(self.error.take().unwrap_or(unexplained.into())))
    }

    pub(crate) fn into_observed(self) -> (Vec<Kind>, Vec<String>) {
        (self.observed.lookups, self.observed.logs)
    }

    fn host_response(&self) -> &[u8] {
        match &self.host_reply {
            Some(Ok(reply)) => reply.as_bytes(),
            _ => &[],
        }
    }

    fn host_error(&self) -> &[u8] {
        match &self.host_reply {
            Some(Err(error)) => error.as_bytes(),
            _ => &[],
        }
    }

    /// Memories and tables share one limit, however many of each a module has.
    fn allocate(&mut self, bytes: usize) -> Result<bool> {
        self.allocated = self.allocated.saturating_add(bytes);
        let limit = self.sandbox.limits.memory;
        if self.allocated > limit {
            return Err(Failure::Memory { limit }.into());
        }
        self.share.grow(bytes)?;
        Ok(true)
    }
}

impl ResourceLimiter for State {
    fn memory_growing(&mut self, now: usize, desired: usize, max: Option<usize>) -> Result<bool> {
        if max.is_some_and(|max| desired > max) {
            return Ok(false);
        }
        self.allocate(desired.saturating_sub(now))
    }

    fn table_growing(&mut self, now: usize, desired: usize, max: Option<usize>) -> Result<bool> {
        if max.is_some_and(|max| desired > max) {
            return Ok(false);
        }
        let elements = desired.saturating_sub(now);
        self.allocate(elements.saturating_mul(size_of::<usize>()))
    }
}

type Guest<'a> = Caller<'a, State>;

fn memory<'a>(guest: &'a mut Guest<'_>) -> Result<(&'a mut [u8], &'a mut State)> {
    match guest.get_export("memory") {
        Some(Extern::Memory(memory)) => Ok(memory.data_and_store_mut(guest)),
        _ => Err(format_err!("the module exports no memory")),
    }
}

fn read(memory: &[u8], at: u32, length: u32) -> Result<&[u8]> {
    memory
        .get(at as usize..)
        .and_then(|rest| rest.get(..length as usize))
        .ok_or_else(outside_memory)
}

fn write(memory: &mut [u8], at: u32, bytes: &[u8]) -> Result<()> {
    memory
        .get_mut(at as usize..)
        .and_then(|rest| rest.get_mut(..bytes.len()))
        .ok_or_else(outside_memory)?
        .copy_from_slice(bytes);
    Ok(())
}

fn outside_memory() -> wasmtime::Error {
    format_err!("the module passed a pointer outside its memory")
}

fn guest_request(mut guest: Guest<'_>, operation_at: u32, payload_at: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    write(memory, operation_at, state.operation.as_bytes())?;
    write(memory, payload_at, &state.payload)
}

fn guest_response(mut guest: Guest<'_>, at: u32, length: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    state.response = Some(read(memory, at, length)?.to_vec());
    Ok(())
}

fn guest_error(mut guest: Guest<'_>, at: u32, length: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    state.error = Some(String::from_utf8_lossy(read(memory, at, length)?).into());
    Ok(())
}

fn console_log(mut guest: Guest<'_>, at: u32, length: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    state.observed.log(read(memory, at, length)?);
    Ok(())
}

fn host_response(mut guest: Guest<'_>, at: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    write(memory, at, state.host_response())
}

fn host_error(mut guest: Guest<'_>, at: u32) -> Result<()> {
    let (memory, state) = memory(&mut guest)?;
    write(memory, at, state.host_error())
}

#[expect(clippy::too_many_arguments, reason = "waPC fixes the signature")]
fn host_call(
    mut guest: Guest<'_>,
    binding_at: u32,
    binding_length: u32,
    namespace_at: u32,
    namespace_length: u32,
    operation_at: u32,
    operation_length: u32,
    payload_at: u32,
    payload_length: u32,
) -> Result<i32> {
    let (memory, state) = memory(&mut guest)?;
    let text = |at, length| read(memory, at, length).map(String::from_utf8_lossy);
    let reply = state.sandbox.dispatch(
        &text(binding_at, binding_length)?,
        &text(namespace_at, namespace_length)?,
        &text(operation_at, operation_length)?,
        read(memory, payload_at, payload_length)?,
        state.started,
        &mut state.observed,
    );
    if state.is_overdue() {
        return Err(Failure::Deadline.into());
    }
    Ok(state.host_reply.insert(reply).is_ok().into())
}

/// waPC, and WASI preview 1 without files, arguments, environment or output.
pub(crate) fn linker(engine: &Engine) -> Result<Linker<State>> {
    let mut linker = Linker::new(engine);
    p1::add_to_linker_sync(&mut linker, |state: &mut State| {
        state.wasi.get_or_insert_with(|| WasiCtxBuilder::new().build_p1())
    })?;
    linker
        .allow_shadowing(true)
        // No deadline could wake a sleeping guest.
        .func_wrap("wasi_snapshot_preview1", "poll_oneoff", |_: u32, _: u32, _: u32, _: u32| {
            WASI_NOT_SUPPORTED
        })?
        .func_wrap("wapc", "__guest_request", guest_request)?
        .func_wrap("wapc", "__guest_response", guest_response)?
        .func_wrap("wapc", "__guest_error", guest_error)?
        .func_wrap("wapc", "__console_log", console_log)?
        .func_wrap("wapc", "__host_call", host_call)?
        .func_wrap("wapc", "__host_response", host_response)?
        .func_wrap("wapc", "__host_error", host_error)?
        .func_wrap("wapc", "__host_response_len", |guest: Guest<'_>| {
            Ok(u32::try_from(guest.data().host_response().len())?)
        })?
        .func_wrap("wapc", "__host_error_len", |guest: Guest<'_>| {
            Ok(u32::try_from(guest.data().host_error().len())?)
        })?;
    Ok(linker)
}
