:- module(nouns,
          [ noun_things/5,              % +Scene, +Verb, +Words, +It, -Result
            noun_room/4                 % +World, +Rooms, +Words, -Result
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, subtract/3]).
:- use_module('../support/words', [closest/3, text_words/2, words_phrase/2]).
:- use_module('../model/book', []).
:- use_module('../model/logic', [holds/3]).
:- use_module('../model/state', [items_at/4, state_room/2]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../model/table', [world_exit/5, world_list/3, world_value/3]).
:- use_module(parser, [direction_word/2]).
:- use_module(view, [things_in_reach/3, visible_items/3]).

/** <module> What a noun phrase refers to

Pure. Only what is in reach is considered, so no guess gives away a thing
that the player has not seen. A Scene is World-State, and a Result is
found(Things) or slip(Slip).
*/

%!  noun_things(+Scene, +Verb, +Words, +It:list, -Result) is det.
%
%   Words name one thing, several, `all`, or `all except` some. It is what a
%   pronoun stands for.

noun_things(Scene, Verb, Words, It, Result) :-
    (   Words = [All|Rest],
        memberchk(All, [all, everything]),
        exceptions(Rest, Except)
    ->  listed_things(Except, Scene, Verb, It, Spared),
        all_but(Spared, Scene, Verb, Result)
    ;   one_thing(Scene, Verb, Words, It, Single),
        (   Single \= found(_),
            conjuncts(Words, [_, _|_])
        ->  listed_things(Words, Scene, Verb, It, Result)
        ;   Result = Single
        )
    ).

exceptions([], []).
exceptions([items], []).
exceptions([but|Words], Words).
exceptions([except, for|Words], Words).
exceptions([except|Words], Words).
exceptions([apart, from|Words], Words).
exceptions([','|Words], Except) :-
    exceptions(Words, Except).

all_but(slip(Slip), _, _, slip(Slip)).
all_but(found(Spared), Scene, Verb, Result) :-
    (   everything(Verb, Scene, Things)
    ->  subtract(Things, Spared, Wanted),
        (   Wanted == []
        ->  Result = slip(nothing_to(Verb))
        ;   Result = found(Wanted)
        )
    ;   Result = slip(one_at_a_time)
    ).

everything(take, World-State, Items) :-
    visible_items(World, State, Items).
everything(drop, World-State, Items) :-
    items_at(World, State, carried, Items).
everything(examine, World-State, Things) :-
    things_in_reach(World, State, Things).

listed_things(Words, Scene, Verb, It, Result) :-
    conjuncts(Words, Nouns),
    each_thing(Nouns, Scene, Verb, It, [], Result).

each_thing([], _, _, _, Found, found(Things)) :-
    list_to_set(Found, Things).
each_thing([Noun|Nouns], Scene, Verb, It, Found0, Result) :-
    one_thing(Scene, Verb, Noun, It, Single),
    (   Single = found(Things)
    ->  append(Found0, Things, Found),
        each_thing(Nouns, Scene, Verb, It, Found, Result)
    ;   Result = Single
    ).

conjuncts(Words, Nouns) :-
    (   append(Noun, [Joiner|Rest], Words),
        memberchk(Joiner, [',', and])
    ->  conjuncts(Rest, Later)
    ;   Noun-Later = Words-[]
    ),
    (   Noun == []
    ->  Nouns = Later
    ;   Nouns = [Noun|Later]
    ).

one_thing(World-State, Verb, Words, It, Result) :-
    words_phrase(Words, Phrase),
    things_in_reach(World, State, Things),
    (   matches(World, Things, thing_word(World-State), Phrase, Matches)
    ->  likeliest(Matches, Verb, World-State, Likeliest),
        choice(Likeliest, Words, Result)
    ;   Phrase = [Word],
        memberchk(Word, [it, them, that, this])
    ->  pronoun(It, Things, Result)
    ;   Phrase = [Word],
        always_there(Word, World, Thing)
    ->  Result = found([Thing])
    ;   unmatched(World-State, Things, Phrase, Slip),
        Result = slip(Slip)
    ).

pronoun(It, Things, Result) :-
    (   It == []
    ->  Result = slip(no_antecedent)
    ;   member(Thing, It),
        \+ memberchk(Thing, [me, warden|Things])
    ->  Result = slip(not_here(Thing))
    ;   Result = found(It)
    ).

always_there(Word, _, me) :-
    memberchk(Word, [me, myself, self]).
always_there(Word, World, warden) :-
    memberchk(Word, [warden, monster, guardian, him]),
    world_value(World, warden, _).

choice([Thing], _, found([Thing])) :-
    !.
choice(Things, Words, slip(which(Words, Things))).

:- meta_predicate matches(+, +, 2, +, -).

% An id beats a whole name, which beats part of one.
matches(World, Candidates, WordOf, Phrase, Matches) :-
    world_list(World, called(Phrase), Namesakes),
    include(among(Namesakes), Candidates, Called),
    (   member(Thing, Called),
        world_value(World, phrases(Thing), [Phrase|_])
    ->  Matches = [Thing]
    ;   Called \== []
    ->  Matches = Called
    ;   include(has_words(WordOf, Phrase), Candidates, Matches),
        Matches \== []
    ).

among(Things, Thing) :-
    memberchk(Thing, Things).

:- meta_predicate has_words(2, +, +).

has_words(WordOf, Phrase, Thing) :-
    forall(member(Word, Phrase), call(WordOf, Thing, Word)).

thing_word(World-_, Thing, Word) :-
    name_word(World, Thing, Word).
thing_word(World-_, Thing, Kind) :-
    world_value(World, kind(Thing), Kind),
    \+ memberchk(Kind, [item, scenery]).
thing_word(World-State, Barrier, Word) :-
    state_room(State, Room),
    world_exit(World, Room, Direction, _, Barrier),
    direction_word(Word, Direction).

name_word(World, Thing, Word) :-
    world_value(World, phrases(Thing), Phrases),
    member(Phrase, Phrases),
    member(Word, Phrase).

likeliest(Matches, Verb, Scene, Likeliest) :-
    (   Matches = [_, _|_],
        include(suits(Verb, Scene), Matches, Suited),
        Suited \== []
    ->  Likeliest = Suited
    ;   Likeliest = Matches
    ).

suits(Verb, World-State, Thing) :-
    once(book:suits(Verb, Thing, World, State)).

unmatched(World-State, Things, Phrase, Slip) :-
    findall(Word, ( member(Thing, Things), thing_word(World-State, Thing, Word) ), Words),
    append([Words, [all, except, warden]], Known),
    (   \+ is_lit(World, State)
    ->  Slip = too_dark
    ;   in_the_prose(World, State, Things, Phrase)
    ->  Slip = only_scenery
    ;   misspelt(World, Phrase, Known, Typo)
    ->  Slip = Typo
    ;   stranger(Phrase, Known, Word)
    ->  Slip = unseen(Phrase, Word)
    ;   Phrase = [Word|_],
        Slip = unseen(Phrase, Word)
    ).

% Prose that mentions an item or a room is speaking of one that is elsewhere.
in_the_prose(World, State, Things, Phrase) :-
    world_list(World, called(Phrase), Namesakes),
    \+ ( member(Namesake, Namesakes),
         world_value(World, kind(Namesake), Kind),
         memberchk(Kind, [item, room])
       ),
    prose_in_sight(World, State, Things, Text),
    text_words(Text, Words),
    forall(member(Word, Phrase), memberchk(Word, Words)).

prose_in_sight(World, State, Things, Text) :-
    state_room(State, Room),
    (   member(Described, [Room|Things]),
        world_value(World, text(Described), Text)
    ;   world_list(World, remarks(Room), Remarks),
        member(Conditions-Text, Remarks),
        holds(Conditions, World, State)
    ).

misspelt(World, Phrase, Known, typo(Word, Meant)) :-
    stranger(Phrase, Known, Word),
    \+ world_value(World, called([Word]), _),
    closest(Word, Known, Meant).

stranger(Phrase, Known, Word) :-
    member(Word, Phrase),
    \+ memberchk(Word, Known).

%!  noun_room(+World, +Rooms:list, +Words, -Result) is det.
%
%   Words name one of Rooms. They may also be a misspelt direction.

noun_room(World, Rooms, Words, Result) :-
    words_phrase(Words, Phrase),
    (   matches(World, Rooms, name_word(World), Phrase, Matches)
    ->  choice(Matches, Words, Result)
    ;   findall(Word,
                ( direction_word(Word, _) ; member(Room, Rooms), name_word(World, Room, Word) ),
                Known),
        misspelt(World, Phrase, Known, Typo)
    ->  Result = slip(Typo)
    ;   Phrase = [Word|_],
        Result = slip(unknown_room(Word))
    ).
