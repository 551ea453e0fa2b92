:- module(world_table,
          [ facts_world/3,              % +Origin, +Facts, -World
            altered_world/3,            % +World0, +Changes, -World
            world_value/3,              % +World, +Key, -Value
            world_list/3,               % +World, +Key, -Values
            world_exit/5,               % +World, +Room, ?Direction, ?To, ?Barrier
            world_member/3,             % +World, +Key, ?Value
            is_a/3,                     % +World, +Kind, ?Id
            declared/3,                 % +Fact, -Id, -Kind
            fact_part/3,                % +Fact, ?Type, -Part
            fact_exit/4,                % +Fact, -From, -Direction, -To
            compass_point/3,            % +World, +Direction, -Point
            flowed/2                    % +Written, -Text
          ]).
:- use_module(library(apply), [exclude/3, maplist/2]).
:- use_module(library(lists), [last/2, member/2, nextto/3, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(book).
:- use_module(compass, [direction/1, opposite/2]).
:- use_module('../support/words', [text_phrase/2, text_words/2]).
:- use_module('../support/inlining', [inline/1]).

/** <module> A world's facts, arranged for look-up

Pure. A world is a trie that is filled once and then only read: a look-up
takes the same time at any size, every game and thread shares one copy, and
the copy is collected when the last game that holds it is gone.

This file enters the names of things and the map. Each mechanic enters the
rest, by book:value/3 and book:listed/3.
*/

%!  world_value(+World, +Key, -Value) is semidet.
%
%   Value is what World holds under the ground Key.

world_value(World, Key, Value) :-
    trie_lookup(World, Key, Found),
    Value = Found.

:- inline(world_value/3).

%!  world_list(+World, +Key, -Values:list) is det.
%
%   Values are all that World lists under Key, in the order of the file.

world_list(World, Key, Values) :-
    (   trie_lookup(World, Key, Found)
    ->  Values = Found
    ;   Values = []
    ).

%!  world_exit(+World, +Room, ?Direction, ?To, ?Barrier) is nondet.
%
%   A passage leads from Room to To. Barrier is its door or portcullis, or
%   `none`.

world_exit(World, Room, Direction, To, Barrier) :-
    trie_lookup(World, exits(Room), Exits),
    member(exit(Direction, To, Barrier), Exits).

%!  world_member(+World, +Key, ?Value) is nondet.
%
%   World lists Value under Key.

world_member(World, Key, Value) :-
    trie_lookup(World, Key, Values),
    member(Value, Values).

%!  is_a(+World, +Kind, ?Id) is nondet.
%
%   Id is declared by a fact called Kind.

is_a(World, Kind, Id) :-
    (   var(Id)
    ->  world_member(World, all(Kind), Id)
    ;   world_value(World, kind(Id), Kind)
    ).

%!  declared(+Fact, -Id, -Kind) is semidet.
%
%   Fact gives the name Id to a new room or thing, whatever else is wrong
%   with it: one slip should not make every use of the name a fault too.

declared(Fact, Id, Kind) :-
    compound(Fact),
    compound_name_arity(Fact, Kind, _),
    atom(Kind),
    book:kind(Kind, _),
    !,
    arg(1, Fact, Id),
    atom(Id).

%!  fact_part(+Fact, ?Type, -Part) is nondet.
%
%   Part is one `condition` or `effect` in a list of them that Fact holds.

fact_part(Fact, Type, Part) :-
    compound(Fact),
    arg(Position, Fact, [First|Rest]),
    functor(Fact, Name, Arity),
    functor(Shape, Name, Arity),
    book:fact(Shape, _),
    arg(Position, Shape, List),
    ( List = list(Element) ; List = some(Element) ),
    memberchk(Element-Type, [condition-condition, check-condition, effect-effect]),
    member(Written, [First|Rest]),
    ( Written = (Bare else _) -> Part = Bare ; Part = Written ).

%!  facts_world(+Origin, +Facts:list, -World) is det.
%
%   World holds Facts, each of which fits the schema. The first of two
%   clashing facts wins.

facts_world(Origin, Written, World) :-
    findall(Fact, ( member(Each, Written), ( book:implies(Each, Fact) ; Fact = Each ) ), Facts),
    trie_new(World),
    Origin = origin(_, Hash, _),
    put(World, origin, Origin),
    put(World, hash, Hash),
    forall(( member(Fact, Facts) ; Fact = defaults ),
           forall(( value(Fact, Key, Value) ; book:value(Fact, Key, Value) ),
                  put(World, Key, Value))),
    findall(Key-Value,
            ( member(Fact, Facts), ( listed(Fact, Key, Value) ; book:listed(Fact, Key, Value) ) ),
            Listed),
    put_lists(World, Listed),
    put_exits(World, Facts),
    forall(( member(Fact, Facts), declared(Fact, Id, _) ), put_label(World, Id)).

%!  altered_world(+World0, +Changes:list, -World) is det.
%
%   World is a copy of World0 but for Changes, each Key-Value or Key-none.

altered_world(World0, Changes, World) :-
    trie_new(World),
    forall(( member(Key-Value, Changes), Value \== none
           ; trie_gen(World0, Key, Value), \+ memberchk(Key-_, Changes)
           ),
           put(World, Key, Value)).

put(World, Key, Value) :-
    (   trie_lookup(World, Key, _)
    ->  true
    ;   trie_insert(World, Key, Value)
    ).

put_lists(World, Pairs) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Key-Values, Groups), put(World, Key, Values)).

value(Fact, Key, Value) :-
    declared(Fact, Id, Kind),
    arg(2, Fact, Written),
    normalize_space(string(Name), Written),
    member(Key-Value, [kind(Id)-Kind, name(Id)-Name]).
value(Fact, watched(Mark), true) :-
    fact_part(Fact, condition, Condition),
    sub_term(Mark, Condition),
    book:forgettable(Mark).

listed(Fact, all(Kind), Id) :-
    declared(Fact, Id, Kind).
listed(Fact, Key, Value) :-
    naming(Fact, Id, Name),
    text_phrase(Name, Phrase),
    (   Key-Value = phrases(Id)-Phrase
    ;   Key-Value = called(Phrase)-Id
    ;   sub_string(Name, _, _, _, "."),
        words_around_dot(Name, Before, After),
        Key-Value = dotted(Before, After)-Id
    ).

% The first phrase of a thing is always its id.
naming(Fact, Id, Name) :-
    declared(Fact, Id, _),
    (   Name = Id
    ;   arg(2, Fact, Name)
    ).
naming(alias(Id, Name), Id, Name).

words_around_dot(Name, Before, After) :-
    split_string(Name, ".", "", Pieces),
    nextto(Left, Right, Pieces),
    text_words(Left, Words),
    last(Words, Before),
    text_words(Right, [After|_]).

%!  flowed(+Written:string, -Text:string) is det.
%
%   Authors wrap and indent their text. Only a blank line starts a paragraph.

flowed(Written, Text) :-
    split_string(Written, "\n", " \t", Lines),
    flowed_lines(Lines, Parts),
    atomics_to_string(Parts, Text).

flowed_lines([Line], [Line]) :-
    !.
flowed_lines([Line, Next|Lines], [Line, Joint|Parts]) :-
    (   ( Line == "" ; Next == "" )
    ->  Joint = "\n"
    ;   Joint = " "
    ),
    flowed_lines([Next|Lines], Parts).

%!  fact_exit(+Fact, -From, -Direction, -To) is nondet.
%
%   Fact gives the room From an exit. The way back along one of a world's own
%   directions is back(Direction), since only the whole world can name it.

fact_exit(passage(From, Direction, To), From, Direction, To).
fact_exit(passage(To, Back, From), From, Direction, To) :-
    ( opposite(Back, Opposite) -> Direction = Opposite ; Direction = back(Back) ).
fact_exit(one_way(From, Direction, To), From, Direction, To).

% Sound carries up a one-way passage, so neighbours are more than exits.
put_exits(World, Facts) :-
    findall(Direction, direction(Direction), Order),
    findall(Rank-Entry,
            ( member(Fact, Facts),
              exit_entries(World, Fact, Direction, Both),
              compass_point(World, Direction, Point),
              once(nth1(Rank, Order, Point)),
              member(Entry, Both)
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Entries),
    put_lists(World, Entries).

exit_entries(World, Fact, Direction, Entries) :-
    fact_exit(Fact, From, Way, To),
    ( Way = back(There) -> way_back(World, There, Direction) ; Direction = Way ),
    (   world_value(World, between(From, To), Barrier)
    ->  true
    ;   Barrier = none
    ),
    Entries = [exits(From)-exit(Direction, To, Barrier), neighbours(From)-(To-Direction)].
exit_entries(World, one_way(From, Direction, To), Back, [neighbours(To)-(From-Back)]) :-
    way_back(World, Direction, Back).

way_back(World, Direction, Back) :-
    (   opposite(Direction, Usual)
    ->  Back = Usual
    ;   compass_point(World, Direction, Point),
        opposite(Point, Opposite),
        ( world_value(World, drawn_as(Opposite), Own) -> Back = Own ; Back = Opposite )
    ).

%!  compass_point(+World, +Direction, -Point) is det.
%
%   Maps draw Direction as Point.

compass_point(World, Direction, Point) :-
    (   direction(Direction)
    ->  Point = Direction
    ;   world_value(World, drawn(Direction), Drawn)
    ->  Point = Drawn
    ;   Direction == in
    ->  Point = southeast
    ;   Point = northwest
    ).

% A label is what to type for exactly this thing.
put_label(World, Id) :-
    world_value(World, name(Id), Name),
    text_phrase(Name, Phrase),
    world_list(World, called(Phrase), Namesakes),
    (   maplist(==(Id), Namesakes),
        \+ memberchk(Phrase, [[all], [everything], [it], [me], [warden]])
    ->  Written = Name
    ;   Written = Id
    ),
    string_lower(Written, Lower),
    split_string(Lower, " _.,;!?", "", Pieces),
    exclude(==(""), Pieces, Words),
    atomic_list_concat(Words, ' ', Label),
    put(World, label(Id), Label).
