:- use_module('../../prolog/language/parser').
:- use_module('../../prolog/support/words').

:- begin_tests(parser).

test(synonyms_end_in_the_parser,
     [ forall(member(Text-Expected,
                     [ "N"-do(go(north)), "go(east)."-do(go(east)),
                       "run north west"-do(go(northwest)), "perform_ritual"-do(perform_ritual),
                       "pick the candle up"-verb(take, [the, candle]), "run away"-verb(travel, []),
                       "heal with salve"-verb(use, [salve]),
                       "look under table"-verb(look_under, [table]), "undo 3"-do(undo(3)) ])),
       Intent == Expected
     ]) :-
    text_words(Text, Words),
    words_intent(Words, Intent).

test(a_goal_is_not_a_command, fail) :-
    text_words("shell('ls')", Words),
    words_intent(Words, _).

test(the_fewest_slips_win, Closest == shield) :-
    closest(sheild, [shelf, shield], Closest).

test(a_short_word_is_not_guessed_at, fail) :-
    closest(xy, [go, x], _).

:- end_tests(parser).
