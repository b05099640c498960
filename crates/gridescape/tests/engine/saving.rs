use gridescape::{Direction, Outcome, Session};

use crate::level_with;

fn session() -> Session {
    let mut session =
        Session::new(level_with("charges = 1\njumps = [{ to = [[0, 2]] }]", "@#a%A>"));
    "(0,2)UR".parse::<gridescape::Route>().unwrap().iter().for_each(|it| _ = session.play(it));
    session
}

#[test]
fn a_session_moves_to_another_thread_and_undoes() {
    let mut session = std::thread::spawn(session).join().unwrap();
    let before = session.state().clone();
    assert_eq!((session.route().to_string().as_str(), before.charges()), ("(0,2)R", 0));
    assert_eq!(
        [(); 3].map(|()| session.play(Direction::Right))[1..],
        [Outcome::Escaped, Outcome::Overrun]
    );
    assert_eq!([session.undo(), session.undo()], [Some(Direction::Right.into()); 2]);
    assert_eq!((session.state(), session.clock()), (&before, 2));
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_game_of_version_1_opens_and_a_forged_one_does_not() {
    const SAVED: &str = r#"{"version":1,"level":"+++\ncharges = 1\njumps = [{ to = [[0, 2]] }]\n+++\n@#a%A>\n","route":"(0,2)R"}"#;
    assert_eq!(serde_json::to_string(&session()).unwrap(), SAVED);
    let open = |text: &str| serde_json::from_str::<Session>(text);
    assert_eq!(open(SAVED).unwrap().state(), session().state());
    assert!(open(&SAVED.replace("(0,2)R", "R")).unwrap_err().to_string().starts_with("move 1 "));
    assert!(open(&SAVED.replace(":1,", ":2,")).unwrap_err().to_string().contains("version 2"));
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_game_keeps_what_the_player_has_changed() {
    let mut session =
        Session::new(level_with("keys = 'spent'\nlegend.t = { fragile = true }", "@atA$O$.>"));
    (0..4).for_each(|_| _ = session.play(Direction::Right));
    let opened: Session = serde_json::from_str(&serde_json::to_string(&session).unwrap()).unwrap();
    assert_eq!((opened.state(), opened.game().blocks().len()), (session.state(), 1));
}
