use astral_notation::{Meaning, Namebook, count, counted, list, tidy_name};

fn book() -> Namebook<u8> {
    let mut book = Namebook::default();
    book.add(&1, "Sam", "Sam (Red)");
    book.add(&2, "Sam", "Sam (Blue)");
    book.add(&3, "Jürgen", "Jürgen");
    book.add(&4, "Ada", "Ada");
    book.add(&5, "Ada", "Ada (Tall)");
    book.add_merged(&1, "Samuel");
    book.add_former(&4, "Adele");
    book
}

#[test]
fn a_label_outranks_a_bare_name_and_namesakes_are_never_guessed() {
    assert_eq!(book().find(" sam  (RED)"), Meaning::One(1));
    assert_eq!(book().find("ada"), Meaning::One(4));
    assert_eq!(book().find("Samuel"), Meaning::One(1));
    assert_eq!(book().find("Sam"), Meaning::Several(vec![1, 2]));
    assert_eq!(book().find("Sim"), Meaning::Nobody);
}

#[test]
fn another_spelling_or_a_former_name_means_a_player_only_if_it_means_no_other() {
    let mut book = book();
    assert_eq!(book.find("Jurgen"), Meaning::Otherwise(3));
    assert_eq!(book.find("JUERGEN"), Meaning::Otherwise(3));
    assert_eq!(book.find("Adele"), Meaning::Otherwise(4));
    book.add(&6, "Jurgén", "Jurgén");
    assert_eq!(book.find("Jurgen"), Meaning::Nobody);
}

#[test]
fn a_typed_name_is_tidied_or_refused() {
    assert_eq!(tidy_name(" Mary \t Ann\n", "A player").unwrap(), "Mary Ann");
    assert!(tidy_name(&"é".repeat(80), "A player").is_ok());
    assert!(tidy_name(&"é".repeat(81), "A player").is_err());
    let blank = tidy_name("\u{200B}", "A player");
    assert_eq!(blank.unwrap_err(), "A player needs a name.");
}

#[test]
fn lists_and_plurals() {
    let lists = [0, 1, 2, 3].map(|length| list(&["Ada", "Bo", "Cy"][..length]));
    assert_eq!(lists, ["", "Ada", "Ada and Bo", "Ada, Bo and Cy"]);
    assert_eq!(count(1, "die", "dice"), "1 die");
    assert_eq!(counted(0_usize, "game"), "0 games");
}
