:- module(meanings,
          [ verb_meaning/5              % +Scene, +Intent, +It, -Named, -Meaning
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2]).
:- use_module(nouns, [noun_things/5]).
:- use_module('../model/book', []).
:- use_module('../model/table', [world_value/3]).
:- use_module('../rulebook', [is_action/1]).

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
    (   Scene = World-State,
        meant(Verb, none, World, State, Command)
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
    (   meant(Verb, Thing, World, State, Meant)
    ->  Command = Meant
    ;   Plain =.. [Verb, Thing],
        ( is_action(Plain) ; book:reply(Plain, World, State, _) )
    ->  Command = Plain
    ;   Command = futile(Verb, Thing)
    ).

meant(Verb, Thing, World, State, Command) :-
    findall(Each, book:means(Verb, Thing, World, State, Each), Commands),
    last(Commands, Command).
