:- module(codes, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/logic', [holds/3, true_now/3]).
:- use_module('../model/state', [is_open/2]).
:- use_module('../model/table', [flowed/2, is_a/3, world_member/3, world_value/3]).
:- use_module('../support/words', [text_words/2, words_phrase/2]).
:- use_module(presence, [wrong_thing/5]).

/** <module> Gates, which no hand opens, and locks with a code or a password

A code works only once its conditions say that the player can know it. So neither
the view's `commands`, nor a hint, nor a proof gives it away before then.
*/

book:kind(gate, [barrier, openable, thing, named]).

book:fact(gate(new(gate), name, room, room, text), many).
book:fact(code(openable, name, list(condition), text), 1).

book:implies(code(Lock, _, Conditions, Written),
             action(give_code(Lock), [player], Checks, [open(Lock)], decoded(Lock, Text))) :-
    flowed(Written, Text),
    findall(Condition else code_unknown(Lock), member(Condition, Conditions), Known),
    Checks = [ near(Lock) else not_here(Lock),
               not(open(Lock)) else already(open, Lock)
             | Known
             ].

book:value(gate(Id, _, _, _, _), positions(Id), open-shut).
book:value(gate(Id, _, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(code(Lock, Code, _, _), code(Lock), Code).
book:listed(code(Lock, _, _, _), codes, Lock).

book:fault(code(Lock, _, _, _), World, Fault) :-
    wrong_thing(World, Lock, [gate, container, item], "a gate, a container or a bag", Fault).

% Words

book:phrasing(codes, code(Words, Lock)) -->
    (   entering, [words(Words)], ( [on] | [in] | [into] | [to] | [at] ), [thing(Lock)]
    |   ( [unlock] | [open] ), [thing(Lock)], ( [with] | [using] ), [words(Words)]
    |   ( [set] | [turn] | [spin] | [dial] ), [thing(Lock)], [to], [words(Words)]
    ).
book:phrasing(codes, code(Words)) -->
    ( ( [set] | [turn] | [spin] ), [words(_)], [to] | entering, calling | [] ), [words(Words)].
book:phrasing(codes, password(Words)) -->
    ( [say] | [whisper] | [speak] | [answer] ), [words(Words)].

entering --> [enter] | [type] | [dial] | [key, in] | [input] | [try] | [say] | [whisper] | [shout]
           | [speak] | [answer] | [use].
calling --> [] | ( [] | [the] ), ( [code] | [combination] | [number] | [password] ).

book:intends(code(Words, Lock), World, State, [Command]) :-
    world_value(World, code(Lock), _),
    (   is_code(World, Lock, Words)
    ->  Command = own(give_code(Lock))
    ;   \+ world_value(World, key(Lock), _),
        (   is_no_guess(World, Words)
        ->  Command = refused(needs_code(Lock))
        ;   attempt(World, State, Lock, Words, Command)
        )
    ).
book:intends(code(Words), World, State, [Command]) :-
    (   shut_lock(World, State, Lock),
        is_code(World, Lock, Words)
    ->  true
    ;   is_number(Words),
        shut_lock(World, State, Lock),
        has_number(World, Lock)
    ),
    attempt(World, State, Lock, Words, Command).
book:intends(code(Words), World, State, [refused(needs_code(Lock))]) :-
    asks_for_code(Words),
    shut_lock(World, State, Lock).
book:intends(code(Words), _, _, [refused(no_dial)]) :-
    is_number(Words).
book:intends(password(Words), World, State, [Command]) :-
    \+ memberchk(to, Words),
    shut_lock(World, State, Lock),
    \+ has_number(World, Lock),
    attempt(World, State, Lock, Words, Command).

% As in `unlock safe with key` and `open safe with the combination`.
is_no_guess(World, Words) :-
    (   asks_for_code(Words)
    ->  true
    ;   words_phrase(Words, [Word|_]),
        once(( world_member(World, all(item), Item),
               world_member(World, phrases(Item), Phrase),
               memberchk(Word, Phrase)
             ))
    ).

asks_for_code(Words) :-
    words_phrase(Words, [Word]),
    memberchk(Word, [code, combination, number, password]).

shut_lock(World, State, Lock) :-
    world_member(World, codes, Lock),
    true_now([near(Lock), not(open(Lock))], World, State).

% Before the code is known, a right guess and a wrong one get the same answer.
attempt(World, State, Lock, Words, Command) :-
    (   \+ is_code(World, Lock, Words),
        world_value(World, own(player, give_code(Lock)), [rule(_, Conditions, _, _)|_]),
        holds(Conditions, World, State)
    ->  Command = refused(wrong_code(Lock))
    ;   Command = own(give_code(Lock))
    ).

% Spaces and dashes do not matter: 18-43 is 1843.
is_code(World, Lock, Typed) :-
    world_value(World, code(Lock), Code),
    text_words(Code, Words),
    run_together(Words, Same),
    run_together(Typed, Same).

run_together(Words, Together) :-
    atomic_list_concat(Words, Text),
    text_words(Text, Together).

has_number(World, Lock) :-
    world_value(World, code(Lock), Code),
    text_words(Code, Words),
    is_number(Words).

is_number(Words) :-
    forall(member(Word, Words), integer(Word)).

book:means(Verb, Gate, World, State, refused(Refusal)) :-
    memberchk(Verb-Opened-Shut, [ open-already(open, Gate)-barred(Gate),
                                  unlock-already(open, Gate)-barred(Gate),
                                  close-stays_open(Gate)-already(shut, Gate),
                                  lock-stays_open(Gate)-already(shut, Gate)
                                ]),
    is_a(World, gate, Gate),
    ( is_open(State, Gate) -> Refusal = Opened ; Refusal = Shut ).

book:spelt(own(give_code(Lock)), World, [Verb, Shown, Link, the(Lock)]) :-
    world_value(World, code(Lock), Code),
    split_string(Code, " .,;!?", "", Pieces),
    atomic_list_concat(Pieces, ' ', Spaced),
    normalize_space(atom(Shown), Spaced),
    ( has_number(World, Lock) -> Verb-Link = enter-on ; Verb-Link = say-to ).

book:help(World, "Codes    enter NUMBER, say WORD") :- world_value(World, codes, _).

book:hint(own(give_code(_)), at(Where), ["You have learnt what opens something", Where, "."]).

% Prose

book:told(decoded(Lock, Text), World, _) -->
    [plain-[Text]],
    ( { world_value(World, holder(Lock), _) } -> [also(contents(Lock))] ; [] ).

book:trait(Gate, World, State, note-[capital(the(Gate)), " ", agree(Gate, is, are), " ", Position, "."]) :-
    is_a(World, gate, Gate),
    ( is_open(State, Gate) -> Position = open ; Position = shut ).

book:refusal(barred(Gate), World, State) -->
    { is_a(World, gate, Gate) },
    (   { world_value(World, code(Gate), _) }
    ->  book:refusal(needs_code(Gate), World, State)
    ;   { world_value(World, text(Gate), Text) },
        [capital(the(Gate)), agree(Gate, " is", " are"), " shut. ", Text]
    ).
book:refusal(needs_code(Lock), World, _) -->
    (   { has_number(World, Lock) }
    ->  [capital(the(Lock)), agree(Lock, " is", " are"), " locked. If you know the number, enter it."]
    ;   [capital(the(Lock)), " will not open. If you know the word, say it."]
    ).
book:refusal(stays_open(Gate), _, _) --> ["You find no way to shut ", the(Gate), "."].
book:refusal(no_dial, _, _) --> ["Nothing here is waiting for a number."].
book:refusal(code_unknown(Lock), _, _) -->
    ["You could guess all night. First find out what opens ", the(Lock), "."].
book:refusal(wrong_code(Lock), _, _) --> ["Nothing stirs in ", the(Lock), ". That is not it."].
