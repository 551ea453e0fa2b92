:- module(meanings,
          [ verb_meaning/5              % +Scene, +Intent, +It, -Named, -Meaning
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(nouns, [noun_things/5]).
:- use_module('../model/state', [is_open/2, item_place/4, state_room/2]).
:- use_module('../model/table', [world_exit/5, world_value/3]).
:- use_module(view, [things_in_reach/3]).

/** <module> A verb and its things as canonical commands

Pure. Loose verbs take their meaning from the thing: to `use` a key is to
turn it, and to `open` a book is to read it.
*/

%!  verb_meaning(+Scene, +Intent, +It:list, -Named:list, -Meaning) is det.
%
%   Meaning is commands(Commands) or slip(Slip) for the Intent verb(Verb, Noun).
%   Named are the things that it was about.

verb_meaning(Scene, verb(Verb, []), _, [], Meaning) :-
    !,
    (   without_noun(Verb, Scene, Command)
    ->  Meaning = commands([Command])
    ;   Meaning = slip(missing(Verb))
    ).
verb_meaning(Scene, verb(search, [Word]), _, [], commands([search(Word)])) :-
    \+ noun_things(Scene, examine, [Word], [], found(_)),
    !.
verb_meaning(Scene, verb(Verb, Noun), It, Named, Meaning) :-
    noun_things(Scene, Verb, Noun, It, Whole),
    (   Whole \= found(_),
        with_second_noun(Verb, Noun, Scene, It, Parted)
    ->  Result = Parted
    ;   Result = Whole
    ),
    (   Result = found(Named)
    ->  maplist(command(Verb, Scene), Named, Commands),
        Meaning = commands(Commands)
    ;   Named-Meaning = []-Result
    ).

without_noun(attack, _, attack).
without_noun(search, _, look).
without_noun(enter, World-State, enter(Chamber)) :-
    things_in_reach(World, State, Things),
    findall(Thing, ( member(Thing, Things), world_value(World, kind(Thing), chamber) ), [Chamber]).

% As in `unlock door with key`, `take tome from lectern`, `use key on door`.
with_second_noun(Verb, Noun, Scene, It, Result) :-
    append(Object, [Preposition|Second], Noun),
    memberchk(Preposition, [with, using, from, off, on, onto, in, into, at, to, about]),
    !,
    (   Object == []
    ->  Verb == attack,
        First = found([warden])
    ;   noun_things(Scene, Verb, Object, It, First)
    ),
    (   First = found([Thing]),
        Second \== [],
        memberchk(Preposition, [with, using])
    ->  noun_things(Scene, drop, Second, It, Tools),
        with_tool(Tools, Thing, Scene, Result)
    ;   Result = First
    ).

with_tool(slip(Slip), _, _, slip(Slip)).
with_tool(found([Tool|_]), Thing, World-_, Result) :-
    (   (   world_value(World, key(Thing), Key)
        ->  Tool \== Key
        ;   Thing == warden,
            \+ world_value(World, weapon(Tool), _)
        )
    ->  Result = slip(wrong_tool(Tool, Thing))
    ;   Result = found([Thing])
    ).

command(Verb, World-State, Thing, Command) :-
    (   special(Verb, Thing, World, State, Special)
    ->  Command = Special
    ;   plain(Verb, Name),
        Command =.. [Name, Thing]
    ).

special(attack, warden, _, _, attack).
special(open, Thing, World, _, read(Thing)) :-
    world_value(World, writing(Thing), _),
    \+ world_value(World, key(Thing), _).
special(Verb, Barrier, World, State, go(Direction)) :-
    memberchk(Verb, [enter, travel]),
    state_room(State, Room),
    world_exit(World, Room, Direction, _, Barrier).
special(Verb, Chamber, World, _, enter(Chamber)) :-
    memberchk(Verb, [open, talk, travel, use]),
    world_value(World, kind(Chamber), chamber).
special(use, Thing, World, State, Command) :-
    use(Thing, World, State, Command).
special(wear, Item, World, State, take(Item)) :-
    item_place(World, State, Item, in(_)).
special(Verb, Thing, _, _, futile(Verb, Thing)) :-
    memberchk(Verb, [attack, fiddle, place, talk, travel, wear]).

use(Lever, World, _, pull(Lever)) :-
    world_value(World, kind(Lever), lever).
use(Weapon, World, _, attack) :-
    world_value(World, weapon(Weapon), _).
use(Key, World, State, Command) :-
    state_room(State, Room),
    world_exit(World, Room, _, _, Door),
    world_value(World, key(Door), Key),
    (   is_open(State, Door)
    ->  Command = lock(Door)
    ;   Command = unlock(Door)
    ).
use(Thing, World, _, read(Thing)) :-
    world_value(World, writing(Thing), _),
    \+ world_value(World, healing(Thing), _).

plain(Verb, Name) :-
    (   memberchk(Verb-Other, [open-unlock, consume-use, search-examine])
    ->  Name = Other
    ;   Name = Verb
    ).
