:- use_module(library(plunit)).
:- use_module('../../prolog/chambers/contract').
:- use_module('../../prolog/chambers/clue/table', []).
:- use_module('../../prolog/chambers/clue/dealer', [dealt_spec/4]).
:- use_module('../../prolog/chambers/clue/names', [text_words/2]).

% The envelope holds Scribe, Seal and Gate.
spec(Accuses, _{ deck: [ _{name: "traitor", cards: ["Abbot", "Mason", "Scribe"]},
                         _{name: "means", cards: ["False Key", "Bell", "Seal"]},
                         _{name: "place", cards: ["Crypt", "Well", "Gate"]} ],
                 players: [ _{name: "You", hand: ["Abbot", "Well"]},
                            _{name: "Lady", hand: ["Mason", "Bell"], style: "careful",
                              accuses: Accuses},
                            _{name: "Porter", hand: ["False Key", "Crypt"], style: "random",
                              accuses: "never"} ] }).

opened(Accuses, Puzzle) :-
    spec(Accuses, Spec),
    chamber_init(clue, Spec, Puzzle).

send(Line, Puzzle0, Puzzle, Verdict, Text) :-
    text_words(Line, Words),
    chamber_step(Words, Puzzle0, Puzzle, Verdict, Events),
    maplist(chamber_text(clue), Events, Texts),
    atomics_to_string(Texts, Text).

% Play the first command on offer, or else always the last, to the end.
play_out(Which, Puzzle0, Outcome, Round) :-
    chamber_view(Puzzle0, View),
    (   chamber_outcome(Puzzle0, Outcome)
    ->  get_dict(round, View, Round)
    ;   get_dict(commands, View, Commands),
        ( Which == first -> Commands = [Line|_] ; last(Commands, Line) ),
        send(Line, Puzzle0, Puzzle, ok, _),
        play_out(Which, Puzzle, Outcome, Round)
    ).

:- begin_tests(clue_table).

test(only_the_first_who_can_shows_a_card) :-
    opened("never", Puzzle),
    send("suggest mason, false key, gate", Puzzle, _, ok, Text),
    assertion(sub_string(Text, _, _, _, "Gate: Lady shows Mason.")).

test(testimony_is_heard_only_with_its_card) :-
    spec("never", Spec),
    Testimony = [_{card: "mason", text: "He was digging."}, _{card: "Crypt", text: "It was shut."}],
    chamber_init(clue, Spec.put(testimony, Testimony), Puzzle0),
    send("I suggest mason, seal, crypt", Puzzle0, Puzzle, ok, Text),
    assertion(sub_string(Text, _, _, _, "Lady shows Mason. He was digging.")),
    chamber_view(Puzzle, View),
    term_string(View-Text, Told),
    assertion(\+ sub_string(Told, _, _, _, "It was shut.")).

test(small_talk_is_answered_with_a_move_to_try,
     forall(member(Line, ["talk to lady", "ask the porter about the abbot", "suggest"]))) :-
    opened("never", Puzzle),
    send(Line, Puzzle, Puzzle, refused, Text),
    assertion(sub_string(Text, _, _, _, "Try: suggest mason, false key, crypt")).

test(under_the_other_rule_everyone_shows) :-
    spec("never", Spec),
    chamber_init(clue, Spec.put(showing, "all"), Puzzle),
    send("suggest mason, false key, gate", Puzzle, _, ok, Text),
    assertion(sub_string(Text, _, _, _, "Lady shows Mason and Porter shows False Key.")).

test(an_unanswered_suggestion_may_be_followed_by_an_accusation, Outcome == won) :-
    opened(1, Puzzle0),
    send("suggest scribe seal gate", Puzzle0, Puzzle1, ok, _),
    send("suggest scribe seal gate", Puzzle1, Puzzle1, refused, _),
    send("accuse gate seal scribe", Puzzle1, Puzzle, ok, _),
    chamber_outcome(Puzzle, Outcome).

test(a_wrong_accusation_loses, Outcome == lost) :-
    opened("never", Puzzle0),
    send("accuse scribe seal well", Puzzle0, Puzzle, ok, _),
    chamber_outcome(Puzzle, Outcome).

test(a_refusal_changes_nothing,
     forall(member(Line, ["suggest scribe", "accuse scrybe seal gate", "show abbot", "why"]))) :-
    opened("never", Puzzle),
    send(Line, Puzzle, Puzzle, refused, _).

test(looking_changes_nothing,
     forall(member(Line, [look, help, notebook, advice, log, rivals, 'why abbot']))) :-
    opened("never", Puzzle),
    send(Line, Puzzle, Puzzle, ok, Text),
    assertion(Text \== "").

test(the_offered_commands_win_without_python, Outcome == won) :-
    opened("never", Puzzle),
    play_out(first, Puzzle, Outcome, _).

test(a_slow_ghost_waits_for_its_round, Outcome-Round == lost-8) :-
    opened(8, Puzzle),
    play_out(last, Puzzle, Outcome, Round).

test(the_view_is_the_same_whatever_is_hidden) :-
    spec("never", Spec),
    Spec.players = [Me, Lady, Porter],
    Other = Spec.put(players, [ Me, Lady.put(hand, ["Scribe", "Gate"]),
                                Porter.put(hand, ["Seal", "Bell"]) ]),
    maplist(chamber_init(clue), [Spec, Other], Puzzles),
    maplist(chamber_view, Puzzles, [One, Two]),
    assertion(One =@= Two).

test(a_bad_spec_is_an_input_error,
     [ forall(member(Key-Value,
                     [ players-[], players-7, players-[_{name: "You", hand: []}], deck-[1, 2, 3],
                       face_up-["Gate"], face_up-["Abbot"], face_up-["Dragon"], seed-"x",
                       showing-"some", testimony-[_{card: "Dragon", text: ""}] ])),
       throws(echoes_error(input, _)) ]) :-
    spec("never", Spec),
    chamber_init(clue, Spec.put(Key, Value), _).

test(every_card_is_sometimes_left_in_the_envelope, Count == 21) :-
    findall(Card,
            ( between(1, 60, Seed),
              dealt_spec("classic", [_{name: "A"}, _{name: "B", style: "random"}], Seed, Spec),
              chamber_init(clue, Spec, Puzzle0),
              chamber_step([accuse, plum, rope, hall], Puzzle0, _, ok, Events),
              memberchk(ended(_, _, Envelope), Events),
              member(Card, Envelope)
            ),
            Cards),
    sort(Cards, Different),
    length(Different, Count).

:- end_tests(clue_table).
