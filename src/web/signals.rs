//! The ways in which a system tells a server to stop.

use std::io;
use std::task::{Context, Poll};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Someone asked, and will wait.
    Asked,
    /// Its terminal or the system is going, and may soon end the process by force.
    Urgent,
}

type Receiver = Box<dyn FnMut(&mut Context) -> Poll<Option<()>> + Send>;

/// From the moment that this is made, none of its signals ends the process.
pub struct Signals(Vec<(Stop, Receiver)>);

impl Signals {
    /// Must be called inside a runtime.
    #[cfg(unix)]
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        let mut kinds = vec![(Stop::Asked, SignalKind::interrupt()), (Stop::Asked, SignalKind::terminate())];
        if !is_hangup_ignored() {
            kinds.push((Stop::Urgent, SignalKind::hangup()));
        }
        let mut receivers = Vec::<(Stop, Receiver)>::new();
        for (stop, kind) in kinds {
            let mut own = signal(kind)?;
            receivers.push((stop, Box::new(move |cx| own.poll_recv(cx))));
        }
        Ok(Self(receivers))
    }

    /// Windows ends a process when its handler for a closing console returns, and tokio's never does.
    #[cfg(windows)]
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
        let mut interrupt = ctrl_c()?;
        let mut pause = ctrl_break()?;
        let mut close = ctrl_close()?;
        let mut shutdown = ctrl_shutdown()?;
        let mut receivers = Vec::<(Stop, Receiver)>::with_capacity(4);
        receivers.push((Stop::Asked, Box::new(move |cx| interrupt.poll_recv(cx))));
        receivers.push((Stop::Asked, Box::new(move |cx| pause.poll_recv(cx))));
        receivers.push((Stop::Urgent, Box::new(move |cx| close.poll_recv(cx))));
        receivers.push((Stop::Urgent, Box::new(move |cx| shutdown.poll_recv(cx))));
        Ok(Self(receivers))
    }

    pub async fn next(&mut self) -> Stop {
        std::future::poll_fn(|cx| {
            let heard = self.0.iter_mut().find_map(|(stop, receiver)| receiver(cx).is_ready().then_some(*stop));
            heard.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }
}

/// A server that was started by `nohup` must outlive its terminal, and listening for SIGHUP would undo that.
/// Safe Rust cannot ask what is ignored, but a child inherits it: this one survives only if SIGHUP is.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output().is_ok_and(|end| end.status.success())
}
