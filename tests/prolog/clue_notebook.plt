:- use_module(library(plunit)).
:- use_module('../../prolog/chambers/clue/dealer').
:- use_module('../../prolog/chambers/clue/notebook').
:- use_module('../../prolog/chambers/clue/players').
:- use_module('../../prolog/chambers/clue/referee').
:- use_module('../../prolog/chambers/clue/rivals').
:- use_module('../../prolog/chambers/clue/why').
:- use_module('../../prolog/assistant/log').

% The turns begin on line 4.
game(Turns, Game) :-
    atomic_list_concat([ "players: A, B, C, D, E, F", "me: A", "hand: white, rope, hall" | Turns ],
                       '\n', Text),
    log_game(Text, Game).

holders(Turns, Card, Holders) :-
    game(Turns, Game),
    deduce(Game, Notebook),
    card_holders(Notebook, Card, Holders).

three_separate_answers([ "B asks plum, knife, lounge: C", "B asks green, wrench, study: C",
                         "B asks mustard, revolver, kitchen: C" ]).

% A table after A has passed for some rounds, so that only the computers have asked.
played(Seed, Rounds, Table) :-
    dealt_spec("classic",
               [ _{name: "A"}, _{name: "B", style: "possible", accuses: "never"},
                 _{name: "C", style: "random", accuses: "never"},
                 _{name: "D", style: "original", accuses: "never"} ],
               Seed, Spec),
    spec_table(Spec, Opened),
    pass_until(Rounds, Opened, Table).

pass_until(Rounds, Table0, Table) :-
    (   table_round(Table0, Round), Round > Rounds
    ->  Table = Table0
    ;   ( table_phase(Table0, showing(_, [Card|_], _)) -> Move = show(Card) ; Move = pass ),
        make_move(Move, Table0, Table1),
        pass_until(Rounds, Table1, Table)
    ).

:- begin_tests(clue_deduction).

test(three_separate_answers_fill_a_hand_of_three) :-
    three_separate_answers(Turns),
    holders(Turns, "scarlet", Holders),
    assertion(Holders == ["B", "D", "E", "F", envelope]).

test(asking_for_a_card_proves_nothing_about_the_asker, Holders == ["B", envelope]) :-
    holders(["B asks plum, knife, lounge: nobody"], "plum", Holders).

test(a_wrong_accusation_rules_out_its_last_card, Holders == ["B", "C", "D", "E", "F"]) :-
    holders(["A asks plum, knife, hall: nobody", "B accuses plum, knife, study: wrong"], "study",
            Holders).

test(the_original_does_not_read_a_turn_again, Knows == [original-no, careful-yes]) :-
    game(["B asks plum, rope, lounge: C", "D has lounge"], Game),
    findall(Style-Known,
            ( member(Style, [original, careful]),
              style_candidates(Style, Game, [Suspects|_]),
              ( memberchk("plum", Suspects) -> Known = no ; Known = yes )
            ),
            Knows).

:- end_tests(clue_deduction).

:- begin_tests(clue_why).

test(an_explanation_leaves_out_what_it_does_not_need) :-
    three_separate_answers([One, Two, Three]),
    game([One, "D asks peacock, knife, library: E", Two, Three], Game),
    why_text(Game, line, "scarlet", ["C"], Text),
    findall(Line, ( between(3, 7, Line), format(string(Label), "line ~d:", [Line]),
                    sub_string(Text, _, _, _, Label) ),
            Lines),
    assertion(Lines == [4, 6, 7]),
    assertion(sub_string(Text, _, _, _, "count the hands")).

test(hand_sizes_are_named_only_when_they_matter) :-
    game(["B asks white, rope, lounge: C"], Game),
    why_text(Game, line, "lounge", [], Text),
    assertion(sub_string(Text, 0, _, _, "Why C has Lounge")),
    assertion(\+ sub_string(Text, _, _, _, "count the hands")).

test(an_open_card_has_no_explanation) :-
    game([], Game),
    why_text(Game, line, "plum", [], Text),
    assertion(sub_string(Text, 0, _, _, "Nothing settles")).

test(a_question_may_name_a_holder, Card-Holders == "lead_pipe"-[envelope]) :-
    game([], Game),
    why_question(Game, [is, the, lead, pipe, not, in, the, envelope], Card, Holders).

test(every_conflict_is_real_and_needs_all_its_facts, forall(between(1, 4, Seed))) :-
    played(Seed, 5, Table),
    seat_game(Table, "A", game(Deck, Seats, Me, Entries)),
    deduce(game(Deck, Seats, Me, Entries), Notebook),
    memberchk("C"-Possible, Notebook),
    memberchk(envelope-Candidates, Notebook),
    forall(( member(Card, Candidates), \+ memberchk(Card, Possible) ),
           ( Game = game(Deck, Seats, Me, [99-has("C", Card)|Entries]),
             conflict(Game, Reasons),
             findall(Fact, ( member(_-Facts, Reasons), member(Fact, Facts) ), All),
             \+ facts_fit(Game, All),
             forall(select(_, All, Fewer), facts_fit(Game, Fewer))
           )).

:- end_tests(clue_why).

:- begin_tests(clue_rivals).

test(no_rival_has_more_answers_left_than_the_bound, forall(between(1, 5, Seed))) :-
    played(Seed, 5, Table),
    seat_game(Table, "A", Game),
    deduce(Game, Notebook),
    rivals(Game, Notebook, Rivals),
    assertion(length(Rivals, 3)),
    forall(member(rival(Player, _, AtMost, _), Rivals),
           ( seat_game(Table, Player, Theirs),
             style_candidates(careful, Theirs, Candidates),
             maplist(length, Candidates, [Who, What, Where]),
             Who * What * Where =< AtMost,
             AtMost < 324
           )).

test(a_card_already_seen_is_shown_again, Cards == ["white", "rope"]) :-
    game(["F asks white, rope, study: A white", "E asks white, rope, study: A rope"], Game),
    findall(Card, ( member(Asker, ["F", "E"]), best_to_show(Game, Asker, ["white", "rope"], Card-_) ),
            Cards).

test(a_rival_who_must_know_brings_a_warning, Text == "B has seen enough to know the answer.") :-
    game(["B asks plum, knife, lounge: nobody", "B has green", "B has wrench", "B has study"], Game),
    deduce(Game, Notebook),
    rivals(Game, Notebook, [Rival|_]),
    rival_warning(Rival, Text).

test(nobody_is_close_at_the_start, fail) :-
    game([], Game),
    deduce(Game, Notebook),
    rivals(Game, Notebook, Rivals),
    member(Rival, Rivals),
    rival_warning(Rival, _).

:- end_tests(clue_rivals).
