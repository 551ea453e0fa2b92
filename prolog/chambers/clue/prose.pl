:- module(clue_prose,
          [ holder_name/3,              % +Game, +Holder, -Name
            cards_phrase/4,             % +Game, +Conjunction, +Cards, -Text
            event_phrase/3,             % +Game, +Event, -Text
            facts_phrase/3,             % +Game, +Facts, -Text
            sentence/2                  % +Phrase, -Sentence
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(deck, [card_names/3]).
:- use_module(names, [listed/3]).

/** <module> Events and facts in English, told to the notebook's owner
*/

%!  holder_name(+Game, +Holder, -Name) is det.
%
%   Name is what to call Holder in the middle of a sentence.

holder_name(game(_, _, Me, _), Holder, Name) :-
    (   Holder == Me
    ->  Name = "you"
    ;   Holder == envelope
    ->  Name = "the envelope"
    ;   Holder == face_up
    ->  Name = "the face-up pile"
    ;   Name = Holder
    ).

does(Game, Holder, Plain/Third, Text) :-
    holder_name(Game, Holder, Name),
    (   Game = game(_, _, Holder, _)
    ->  Verb = Plain
    ;   Verb = Third
    ),
    format(string(Text), "~w ~w", [Name, Verb]).

%!  cards_phrase(+Game, +Conjunction, +Cards, -Text) is det.
%
%   Text lists the names of Cards. Conjunction is a word, or a comma.

cards_phrase(game(Deck, _, _, _), Conjunction, Cards, Text) :-
    card_names(Deck, Cards, Names),
    (   Cards == []
    ->  Text = "no cards"
    ;   Conjunction == (',')
    ->  atomic_list_concat(Names, ', ', Joined),
        atom_string(Joined, Text)
    ;   listed(Conjunction, Names, Text)
    ).

%!  event_phrase(+Game, +Event, -Text) is det.
%
%   Text tells Event, with no capital and no full stop.

event_phrase(Game, Event, Text) :-
    event_parts(Event, Holder, Verb, Cards),
    does(Game, Holder, Verb, Start),
    cards_phrase(Game, ',', Cards, Named),
    (   Event = suggests(_, _, Answers)
    ->  maplist(answer_phrase(Game), Answers, Phrases),
        (   Phrases == []
        ->  Result = "nobody shows a card"
        ;   listed(and, Phrases, Result)
        ),
        format(string(Text), "~w ~w: ~w", [Start, Named, Result])
    ;   Event = accuses(_, _, Verdict)
    ->  format(string(Text), "~w ~w: ~w", [Start, Named, Verdict])
    ;   format(string(Text), "~w ~w", [Start, Named])
    ).

event_parts(hand(Player, Cards), Player, hold/holds, Cards).
event_parts(face_up(Cards), face_up, hold/holds, Cards).
event_parts(has(Player, Card), Player, have/has, [Card]).
event_parts(moves(Player, Room), Player, 'move to'/'moves to', [Room]).
event_parts(suggests(Player, Trio, _), Player, suggest/suggests, Trio).
event_parts(accuses(Player, Trio, _), Player, accuse/accuses, Trio).

answer_phrase(Game, Player-Card, Text) :-
    does(Game, Player, show/shows, Start),
    (   Card == unseen
    ->  Shown = "a card"
    ;   cards_phrase(Game, and, [Card], Shown)
    ),
    format(string(Text), "~w ~w", [Start, Shown]).

%!  facts_phrase(+Game, +Facts, -Text) is det.
%
%   Text states Facts, joining those that share a holder or a claim.

facts_phrase(Game, Facts, Text) :-
    findall((Relation-Holder)-Named,
            ( member(Fact, Facts), Fact =.. [Relation, Holder, Named] ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall((Relation-Named)-Holder, member((Relation-Holder)-Named, Groups), ByClaim),
    keysort(ByClaim, SortedClaims),
    group_pairs_by_key(SortedClaims, Claims),
    maplist(claim_phrase(Game), Claims, Phrases),
    atomic_list_concat(Phrases, '; ', Joined),
    atom_string(Joined, Text).

claim_phrase(Game, (Relation-Named)-Holders, Text) :-
    relation_parts(Relation, Named, Plain/Third, Conjunction, Cards),
    (   Holders = [Holder]
    ->  does(Game, Holder, Plain/Third, Start)
    ;   maplist(holder_name(Game), Holders, Names),
        listed(and, Names, Subject),
        format(string(Start), "~w ~w", [Subject, Plain])
    ),
    cards_phrase(Game, Conjunction, Cards, Listed),
    format(string(Text), "~w ~w", [Start, Listed]).

relation_parts(has, Cards, have/has, and, Cards).
relation_parts(lacks, Cards, 'do not have'/'does not have', or, Cards).
relation_parts(some, [Cards], have/has, or, Cards).
relation_parts(not_all, [Cards], 'do not have all of'/'does not have all of', and, Cards).

%!  sentence(+Phrase, -Sentence) is det.
%
%   Sentence is Phrase with a capital, and a full stop unless it has an end.

sentence(Phrase, Sentence) :-
    sub_string(Phrase, 0, 1, _, First),
    sub_string(Phrase, 1, _, 0, Rest),
    string_upper(First, Capital),
    (   member(End, [".", "?", "!"]), string_concat(_, End, Rest)
    ->  Stop = ""
    ;   Stop = "."
    ),
    atomics_to_string([Capital, Rest, Stop], Sentence).
