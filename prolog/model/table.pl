:- module(world_table,
          [ facts_world/3,              % +Origin, +Facts, -World
            world_value/3,              % +World, +Key, -Value
            world_list/3,               % +World, +Key, -Values
            world_exit/5,               % +World, +Room, ?Direction, ?To, ?Barrier
            fact_exit/4,                % +Fact, -From, -Direction, -To
            fact_conditions/2,          % +Fact, -Conditions
            settings_json/2             % +Settings, -Json
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(lists), [last/2, member/2, nextto/3, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../authoring/schema', [declared/3]).
:- use_module(compass, [direction/1, opposite/2]).
:- use_module('../language/words', [text_phrase/2, text_words/2]).

/** <module> A world's facts, arranged for look-up

Pure. A world is a trie that is filled once and then only read: a look-up
takes the same time at any size, every game and thread shares one copy, and
the copy is collected when the last game that holds it is gone.

value/3 and listed/3 below are the list of keys.
*/

%!  world_value(+World, +Key, -Value) is semidet.
%
%   Value is what World holds under the ground Key.

world_value(World, Key, Value) :-
    trie_lookup(World, Key, Found),
    Value = Found.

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

%!  facts_world(+Origin, +Facts:list, -World) is det.
%
%   World holds Facts, each of which fits the schema. The first of two
%   clashing facts wins.

facts_world(Origin, Facts, World) :-
    trie_new(World),
    Origin = origin(_, Hash, _),
    put(World, origin, Origin),
    put(World, hash, Hash),
    forall(( member(Fact, Facts), value(Fact, Key, Value) ), put(World, Key, Value)),
    forall(default(Key, Value), put(World, Key, Value)),
    findall(Key-Value, ( member(Fact, Facts), listed(Fact, Key, Value) ), Listed),
    put_lists(World, Listed),
    put_exits(World, Facts),
    forall(( member(Fact, Facts), declared(Fact, Id, _) ), put_label(World, Id)).

put(World, Key, Value) :-
    (   trie_lookup(World, Key, _)
    ->  true
    ;   trie_insert(World, Key, Value)
    ).

put_lists(World, Pairs) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Key-Values, Groups), put(World, Key, Values)).

default(title, "An Unnamed Labyrinth").
default(health, 100).

%   value(+Fact, -Key, -Value) is nondet.

value(Fact, kind(Id), Kind) :-
    declared(Fact, Id, Kind).
value(Fact, name(Id), Name) :-
    declared(Fact, Id, _),
    arg(2, Fact, Written),
    normalize_space(string(Name), Written).
value(Fact, Key, Text) :-
    written(Fact, Key, Written),
    flowed(Written, Text).
value(lone, lone, true).
value(start(Room), start, Room).
value(health(Health), health, Health).
value(turn_limit(Turns), turn_limit, Turns).
value(dark(Room), dark(Room), true).
value(door(Id, _, _, _, Key), key(Id), Key).
value(Fact, between(From, To), Id) :-
    barrier(Fact, Id, A, B),
    member(From-To, [A-B, B-A]).
value(lever(Id, _, Room, Portcullis), works(Id), Portcullis-Room).
value(item(Id, _, Place, _), home(Id), Home) :-
    (   Place == nowhere
    ->  Home = nowhere
    ;   Home = in(Place)
    ).
value(armour(Item, Damage), armour(Item), Damage).
value(healing(Item, Health), healing(Item), Health).
value(weapon(Item, Turns), weapon(Item), Turns).
value(light(Item), light(Item), true).
value(warded(Item), warded(Item), true).
value(ritual(Room, Items), ritual, ritual(Room, Items)).
value(warden(Room, Damage), warden, warden(Room, Damage)).
value(par(Ending, Turns), par(Ending), Turns).
value(posts(Rooms), posts, Rooms).
value(patrol(Rooms), patrol, Rooms).
value(chamber(Id, _, _, Kind, Settings, _), puzzle(Id), Kind-Settings).
value(outcome(Chamber, Outcome, Effects, _), effects(Chamber, Outcome), Effects).
value(ending(Id, Verdict, Title, _, _), ending(Id), ending(Verdict, Title)).
value(Fact, watched(Mark), true) :-
    fact_conditions(Fact, Conditions),
    sub_term(Mark, Conditions),
    memberchk(Mark, [taken(_), outcome(_, _)]).

written(title(Text), title, Text).
written(intro(Text), intro, Text).
written(room(Id, _, Text), text(Id), Text).
written(item(Id, _, _, Text), text(Id), Text).
written(scenery(Id, _, _, Text), text(Id), Text).
written(chamber(Id, _, _, _, _, Text), text(Id), Text).
written(writing(Id, Text), writing(Id), Text).
written(outcome(Chamber, Outcome, _, Text), outcome_text(Chamber, Outcome), Text).

%!  fact_conditions(+Fact, -Conditions:list) is semidet.
%
%   Fact applies only when Conditions hold.

fact_conditions(ending(_, _, _, Conditions, _), Conditions).
fact_conditions(remark(_, Conditions, _), Conditions).
fact_conditions(hunts(Conditions), Conditions).
fact_conditions(guards(_, Conditions), Conditions).

barrier(door(Id, _, A, B, _), Id, A, B).
barrier(portcullis(Id, _, A, B), Id, A, B).

%   listed(+Fact, -Key, -Value) is nondet.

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
listed(item(Id, _, Room, _), items(Room), Id).
listed(scenery(Id, _, Room, _), fixtures(Room), Id).
listed(lever(Id, _, Room, _), fixtures(Room), Id).
listed(chamber(Id, _, Room, _, _, _), fixtures(Room), Id).
listed(door(_, _, _, _, Key), keys, Key).
listed(weapon(Item, _), weapons, Item).
listed(open(Barrier), open, Barrier).
listed(remark(Room, Conditions, Written), remarks(Room), Conditions-Text) :-
    flowed(Written, Text).
listed(hunts(Conditions), hunts, Conditions).
listed(guards(Room, Conditions), guards, Conditions-Room).
listed(walkthrough(Chamber, Outcome, Lines), walkthroughs(Chamber), Outcome-Lines).
listed(ending(Id, Verdict, _, Conditions, _), endings, ending(Id, Verdict, Conditions)).
listed(ending(Id, _, _, _, Written), prose(ending(Id)), Text) :-
    flowed(Written, Text).
listed(prose(Topic, Written), prose(Topic), Text) :-
    flowed(Written, Text).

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

% Authors wrap and indent their text. Only a blank line starts a paragraph.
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
%   Fact gives the room From an exit.

fact_exit(passage(From, Direction, To), From, Direction, To).
fact_exit(passage(To, Back, From), From, Direction, To) :-
    opposite(Back, Direction).
fact_exit(one_way(From, Direction, To), From, Direction, To).

% Sound carries up a one-way passage, so neighbours are more than exits.
put_exits(World, Facts) :-
    findall(Direction, direction(Direction), Order),
    findall(Rank-Entry,
            ( member(Fact, Facts),
              exit_entry(World, Fact, Direction, Entry),
              once(nth1(Rank, Order, Direction))
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Entries),
    put_lists(World, Entries).

exit_entry(World, Fact, Direction, Entry) :-
    fact_exit(Fact, From, Direction, To),
    (   world_value(World, between(From, To), Barrier)
    ->  true
    ;   Barrier = none
    ),
    member(Entry, [exits(From)-exit(Direction, To, Barrier), neighbours(From)-(To-Direction)]).
exit_entry(_, one_way(From, Direction, To), Back, neighbours(To)-(From-Back)) :-
    opposite(Direction, Back).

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

%!  settings_json(+Settings, -Json) is semidet.
%
%   Json is what a world file's Settings stand for: a list of Key=Value is
%   an object, and a name is a string. Fails on anything else.

settings_json(Settings, Json) :-
    (   ( number(Settings) ; string(Settings) ; memberchk(Settings, [true, false, null, []]) )
    ->  Json = Settings
    ;   atom(Settings)
    ->  atom_string(Settings, Json)
    ;   is_dict(Settings)
    ->  Json = Settings
    ;   is_list(Settings),
        (   maplist(setting_pair, Settings, Pairs)
        ->  catch(dict_pairs(Json, json, Pairs), error(_, _), fail)
        ;   maplist(settings_json, Settings, Json)
        )
    ).

setting_pair(Key=Setting, Key-Json) :-
    settings_json(Setting, Json).
