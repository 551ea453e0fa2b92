:- module(matching,
          [ named_things/4,             % +Scene, +Things, +Phrase, -Matches
            plural_things/4,            % +Scene, +Things, +Phrase, -Matches
            overshadowed/4,             % +Scene, +Things, +Phrase, +Matches
            named_details/4,            % +Scene, +Things, +Phrase, -Matches
            names_warden/2,             % +World, +Phrase
            names_room/3,               % +World, +Room, +Phrase
            named_rooms/4,              % +World, +Rooms, +Phrase, -Matches
            unmatched/4,                % +Scene, +Things, +Phrase, -Slip
            unmatched_room/4            % +World, +Rooms, +Phrase, -Slip
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module('../model/state', [state_room/2, warden_room/2]).
:- use_module('../model/table', [world_exit/5, world_list/3, world_member/3, world_value/3]).
:- use_module('../rulebook/light', [is_lit/2]).
:- use_module('../support/articles', [same_noun/2]).
:- use_module('../support/words', [closest/3]).
:- use_module(mentions, [mention/3, mentioned_elsewhere/3]).
:- use_module(parser, [direction_word/2]).

/** <module> The things that answer to some words, or why none does

Pure. A Phrase is words without articles, and Things are those in reach.
Matches is never empty.
*/

:- meta_predicate matches(+, +, 2, +, -), has_words(2, +, +), either_number(2, +, +).

%!  named_things(+Scene, +Things, +Phrase, -Matches) is semidet.
%
%   An id beats a whole name, which beats part of one.

named_things(World-State, Things, Phrase, Matches) :-
    matches(World, Things, thing_word(World-State), Phrase, Matches).

%!  named_rooms(+World, +Rooms, +Phrase, -Matches) is semidet.
%
%   As named_things/4, among Rooms.

named_rooms(World, Rooms, Phrase, Matches) :-
    matches(World, Rooms, name_word(World), Phrase, Matches).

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

has_words(WordOf, Phrase, Thing) :-
    forall(member(Word, Phrase), call(WordOf, Thing, Word)).

thing_word(World-_, Thing, Word) :-
    name_word(World, Thing, Word).
thing_word(World-_, Thing, Kind) :-
    world_value(World, kind(Thing), Kind),
    \+ memberchk(Kind, [item, scenery, detail]).
thing_word(World-State, Barrier, Word) :-
    state_room(State, Room),
    world_exit(World, Room, Direction, _, Barrier),
    ( direction_word(Word, Direction) ; Word = Direction ).

name_word(World, Thing, Word) :-
    world_value(World, phrases(Thing), Phrases),
    member(Phrase, Phrases),
    member(Word, Phrase).

%!  plural_things(+Scene, +Things, +Phrase, -Matches) is semidet.
%
%   Phrase is the plural of each of Matches, or the singular of one like "dice".

plural_things(Scene, Things, Phrase, Matches) :-
    include(has_words(either_number(thing_word(Scene)), Phrase), Things, Matches),
    Matches \== [].

either_number(WordOf, Thing, Word) :-
    call(WordOf, Thing, Known),
    same_noun(Word, Known).

%!  named_details(+Scene, +Things, +Phrase, -Matches) is nondet.
%
%   Matches is the one detail in reach that Phrase names: first by a whole name or
%   its last word, then by any part of one, then in the other number. The player's
%   own details, which are everywhere, give way to those of the place.

named_details(World-State, Things, Phrase, [Detail]) :-
    details_in_reach(World-State, Things, Details),
    member(Test, [whole_here, head_here, whole, part, number]),
    member(Detail, Details),
    detail_named(Test, World, Phrase, Detail).

%!  overshadowed(+Scene, +Things, +Phrase, +Matches) is semidet.
%
%   Phrase is a detail's whole name, and only qualifies each of Matches: the flag is
%   not the flag locker. What the rules act on is never given up for a detail.

overshadowed(World-State, Things, [Word], Matches) :-
    forall(member(Thing, Matches), only_qualifies(World, Word, Thing)),
    details_in_reach(World-State, Things, Details),
    member(Detail, Details),
    detail_named(whole, World, [Word], Detail),
    !.

only_qualifies(World, Word, Thing) :-
    world_value(World, kind(Thing), Kind),
    world_value(World, phrases(Thing), Phrases),
    \+ ( member(Phrase, Phrases), last(Phrase, Word) ),
    (   memberchk(Kind, [container, hiding_place, scenery, supporter])
    ->  true
    ;   memberchk([Word, s|_], Phrases)
    ).

detail_named(whole_here, World, Phrase, Detail) :-
    Detail \= detail(me, _),
    detail_named(whole, World, Phrase, Detail).
detail_named(head_here, World, [Word], Detail) :-
    Detail \= detail(me, _),
    world_member(World, phrases(Detail), Name),
    last(Name, Word).
detail_named(whole, World, Phrase, Detail) :-
    world_member(World, phrases(Detail), Phrase).
detail_named(part, World, Phrase, Detail) :-
    has_words(name_word(World), Phrase, Detail).
detail_named(number, World, Phrase, Detail) :-
    has_words(either_number(name_word(World)), Phrase, Detail).

details_in_reach(World-State, Things, Details) :-
    state_room(State, Room),
    ( is_lit(World, State) -> Here = [Room] ; Here = [] ),
    ( warden_room(State, Room) -> Foe = [warden] ; Foe = [] ),
    append([Here, Things, Foe, [me]], Holders),
    findall(Detail, ( member(Holder, Holders), world_member(World, details(Holder), Detail) ),
            Details).

%!  names_warden(+World, +Phrase) is semidet.
%
%   Phrase is a name of World's enemy.

names_warden(World, Phrase) :-
    world_value(World, warden, _),
    (   Phrase = [Word],
        memberchk(Word, [warden, monster, guardian, enemy])
    ->  true
    ;   \+ memberchk(Phrase, [[in], [of], [one]]),      % which a long name may have in it
        has_words(name_word(World), Phrase, warden)
    ).

%!  names_room(+World, +Room, +Phrase) is semidet.
%
%   Phrase is a way to speak of Room while in it.

names_room(World, Room, Phrase) :-
    (   Phrase = [Word],
        memberchk(Word, [room, here, place, surroundings, area, chamber])
    ->  true
    ;   has_words(name_word(World), Phrase, Room)
    ).

%!  unmatched(+Scene, +Things, +Phrase, -Slip) is det.
%
%   Slip says why Phrase names nothing.

unmatched(World-State, Things, Phrase, Slip) :-
    findall(Word, ( member(Thing, Things), thing_word(World-State, Thing, Word) ), Words),
    append(Words, [all, except, warden], Known),
    (   \+ is_lit(World, State)
    ->  Slip = too_dark
    ;   in_the_scene(World, State, Phrase)
    ->  Slip = only_scenery(Phrase)
    ;   mentioned_elsewhere(World-State, Phrase, Thing)
    ->  Slip = elsewhere(Thing)
    ;   misspelt(World, Phrase, Known, Typo)
    ->  Slip = Typo
    ;   stranger(Phrase, Known, Word)
    ->  Slip = unseen(Phrase, Word)
    ;   Phrase = [Word|_],
        Slip = unseen(Phrase, Word)
    ).

in_the_scene(World, State, Phrase) :-
    (   Phrase = [Word],
        memberchk(Word, [floor, ground, air])
    ;   state_room(State, Room),
        names_room(World, Room, Phrase)
    ).
in_the_scene(World, State, Phrase) :-
    mention(World-State, Phrase, _).

misspelt(World, Phrase, Known, typo(Word, Meant)) :-
    stranger(Phrase, Known, Word),
    \+ world_value(World, called([Word]), _),
    \+ world_value(World, is_detail(Word), _),
    closest(Word, Known, Meant).

stranger(Phrase, Known, Word) :-
    member(Word, Phrase),
    \+ memberchk(Word, Known).

%!  unmatched_room(+World, +Rooms, +Phrase, -Slip) is det.
%
%   Phrase names none of Rooms. It may be a misspelt direction.

unmatched_room(World, Rooms, Phrase, Slip) :-
    findall(Word,
            ( direction_word(Word, _) ; member(Room, Rooms), name_word(World, Room, Word) ),
            Known),
    (   misspelt(World, Phrase, Known, Typo)
    ->  Slip = Typo
    ;   Phrase = [Word|_],
        Slip = unknown_room(Word)
    ).
