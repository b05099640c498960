//! A running studio, and just enough HTTP to send it what a client library would refuse to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub struct Server {
    pub child: Child,
    pub port: u16,
    /// The path of the address that it printed.
    pub page: String,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridescape"));
    command.args(["studio", "--port", "0"]).args(args);
    command
}

impl Server {
    pub fn start(args: &[&str]) -> Self {
        Self::spawn(command(args))
    }

    pub fn spawn(mut command: Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut server = Self { child, port: 0, page: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim_end().strip_prefix("http://127.0.0.1:").expect("its address");
        let (port, page) = address.split_at(address.find('/').unwrap());
        (server.port, server.page) = (port.parse().unwrap(), page.into());
        server
    }

    pub fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    /// Sends a request's head, and leaves the body to the caller.
    pub fn begin(&self, request: &str, headers: &[&str]) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("{request} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::read(self.begin(&format!("GET {path}"), &[&self.host()]))
    }

    /// What the page at the printed address starts with.
    pub fn startup(&self) -> Value {
        self.get(&format!("{}start.json", self.page)).json()
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let length = format!("Content-Length: {}", body.as_ref().len());
        let mut stream = self.begin(&format!("POST {path}"), &[&self.host(), &length]);
        stream.write_all(body.as_ref()).unwrap();
        Reply::read(stream)
    }

    pub fn ask(&self, route: &str, request: Value) -> Reply {
        self.post(&format!("/api/{route}"), request.to_string())
    }

    /// The JSON form of a level file.
    pub fn level(&self, text: &str) -> Value {
        self.post("/api/read?format=level", text).json()["level"].take()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let split = bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..split]).to_lowercase();
        Self { status: head[9..12].parse().unwrap(), head, body: bytes[split + 4..].to_vec() }
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The status and the code, such as `403 foreign`.
    pub fn refusal(&self) -> String {
        let body: Value = serde_json::from_slice(&self.body).unwrap_or_default();
        format!("{} {}", self.status, body["error"].as_str().unwrap_or("-"))
    }
}
