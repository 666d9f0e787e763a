//! A scratch project in which tests run commands as a user would.
#![allow(dead_code, reason = "each test binary uses a part")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Project(TempDir);

/// How a command ended, with its standard output followed by its standard error.
pub struct Ran {
    pub code: Option<i32>,
    pub text: String,
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "no {from:?} in:\n{text}");
        self.write(name, &text.replace(from, to));
    }

    pub fn run(&self, command: &mut Command) -> Ran {
        let output = command.current_dir(self.0.path()).output().unwrap();
        Ran {
            code: output.status.code(),
            text: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
        }
    }

    /// Runs `tenspec` with the words of a shell command line.
    pub fn tenspec(&self, line: &str) -> Ran {
        self.run(Command::new(env!("CARGO_BIN_EXE_tenspec")).args(shlex::split(line).unwrap()))
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(self.text.contains(part), "no {part:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Self {
        assert!(!self.text.contains(part), "{part:?} in:\n{}", self.text);
        self
    }
}

/// A fallback spec with one case for each of `cases`, which are the insides of YAML flow mappings.
pub fn fallback_spec(cases: &[&str]) -> String {
    cases.iter().fold("kind: fallback\ncases:\n".into(), |spec, case| format!("{spec}  - {{{case}}}\n"))
}
