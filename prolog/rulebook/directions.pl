:- module(directions, []).
:- use_module(library(lists), [member/2]).
:- use_module('../model/book').
:- use_module('../model/compass', [direction/1]).
:- use_module('../model/table', [is_a/3, world_exit/5, world_value/3]).
:- use_module('../support/words', [text_words/2]).

/** <module> In, out, and a world's own directions

Each is drawn as a point of the compass, and the way back is the one drawn opposite.
*/

book:kind(direction, [own_direction, named]).

book:fact(direction(new(direction), name, compass), many).

book:value(direction(Id, _, Point), Key, Value) :-
    member(Key-Value, [drawn(Id)-Point, drawn_as(Point)-Id, headings-true]).
book:value(Fact, headings, true) :-
    memberchk(Fact, [passage(_, Way, _), one_way(_, Way, _)]),
    memberchk(Way, [in, out]).

book:claim(direction(_, _, Point), fact(drawn_as(Point))).

book:fault(direction(Id, _, _), _, [term(Id), " is a direction already"]) :-
    ( direction(Id) -> true ; memberchk(Id, [in, out]) ).
book:fault(passage(From, Way, To), World,
           ["clashing exits: ", term(To), " has two exits ", Back]) :-
    is_a(World, direction, Way),
    once(world_exit(World, To, Back, From, _)),
    once(( world_exit(World, To, Back, Other, _), Other \== From )).

% Words

book:heading(Words, World, Direction) :-
    is_a(World, direction, Direction),
    (   text_words(Direction, Words)
    ;   world_value(World, name(Direction), Name),
        text_words(Name, Words)
    ;   world_value(World, phrases(Direction), Phrases),
        member(Words, Phrases)
    ).
book:heading([Word], _, Direction) :-
    memberchk(Word-Direction, [ in-in, inside-in, inward-in, out-out, outside-out, outward-out,
                                above-up, below-down
                              ]).

book:phrasing(headings, way(in)) --> [enter] | ( [get] | [step] ), ( [in] | [inside] ).
book:phrasing(headings, way(out)) --> [exit] | [leave] | ( [get] | [step] ), ( [out] | [outside] ).

book:intends(way(Direction), _, _, [go(Direction)]).

book:help(World, Line) :-
    world_value(World, all(direction), Directions),
    atomic_list_concat(Directions, ', ', List),
    string_concat("Ways     ", List, Line).
