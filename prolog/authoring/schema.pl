:- module(world_schema,
          [ world_format/1,             % -Version
            declared/3,                 % +Fact, -Id, -Kind
            fact_fault/3,               % +Kinds, +Fact, -Fault
            fact_key/2,                 % +Fact, -Key
            known_form/2,               % ?Type, ?Shape
            required/1                  % ?Fact
          ]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../model/compass', [direction/1]).
:- use_module('../language/words', [text_words/2]).

/** <module> The facts that a world may hold, and the type of each argument

Pure. docs/worlds.md explains each fact to authors.
*/

%!  world_format(-Version) is det.
%
%   Version is the newest world format that this release reads.

world_format(1).

%   shape(?Shape, ?Identity)
%
%   Two facts of one Shape clash if their first Identity arguments are equal.
%   `many` facts never clash; new(Kind) declares a name.

shape(format(count),                                              0).
shape(title(text),                                                0).
shape(intro(text),                                                0).
shape(start(room),                                                0).
shape(health(count),                                              0).
shape(turn_limit(count),                                          0).
shape(room(new(room), name, text),                                many).
shape(dark(room),                                                 1).
shape(remark(room, list(condition), text),                        many).
shape(passage(room, direction, room),                             many).
shape(one_way(room, direction, room),                             many).
shape(door(new(door), name, room, room, item),                    many).
shape(portcullis(new(portcullis), name, room, room),              many).
shape(lever(new(lever), name, room, portcullis),                  many).
shape(open(barrier),                                              1).
shape(item(new(item), name, place, text),                         many).
shape(scenery(new(scenery), name, room, text),                    many).
shape(alias(named, name),                                         2).
shape(writing(thing, text),                                       1).
shape(light(item),                                                1).
shape(armour(item, amount),                                       1).
shape(healing(item, count),                                       1).
shape(weapon(item, count),                                        1).
shape(warded(item),                                               1).
shape(ritual(room, list(item)),                                   0).
shape(warden(room, amount),                                       0).
shape(posts(some(room)),                                          0).
shape(patrol(some(room)),                                         0).
shape(hunts(list(condition)),                                     many).
shape(guards(room, list(condition)),                              many).
shape(chamber(new(chamber), name, room, word, settings, text),    many).
shape(outcome(chamber, word, list(effect), text),                 2).
shape(walkthrough(chamber, word, some(text)),                     2).
shape(ending(word, one_of([win, loss]), text, some(condition), text), 1).
shape(par(word, count),                                           1).
shape(prose(topic, text),                                         many).

form(condition, in(room)).
form(condition, carrying(item)).
form(condition, taken(item)).
form(condition, open(barrier)).
form(condition, ritual_done).
form(condition, outcome(chamber, word)).
form(condition, not(condition)).
form(condition, any(some(condition))).
form(effect,    give(item)).
form(effect,    open(barrier)).
form(effect,    hurt(count)).
form(effect,    heal(count)).
form(topic,     warden).
form(topic,     player).
form(topic,     blow).
form(topic,     blow(item)).
form(topic,     take(item)).
form(topic,     use(item)).
form(topic,     attack(item)).
form(topic,     examine(thing)).
form(topic,     wait).
form(topic,     hunt).
form(topic,     ritual).
form(topic,     corruption).
form(topic,     slain).
form(topic,     out_of_time).

reference(room,       [room]).
reference(place,      [room]).
reference(item,       [item]).
reference(portcullis, [portcullis]).
reference(barrier,    [door, portcullis]).
reference(chamber,    [chamber]).
reference(thing,      [item, scenery, door, portcullis, lever, chamber]).
reference(named,      [room, item, scenery, door, portcullis, lever, chamber]).

%!  required(?Fact) is nondet.
%
%   Every world has a fact like this example.

required(format(1)).
required(start(hall)).
required(turn_limit(25)).

%!  known_form(?Type, ?Shape) is nondet.
%
%   A `fact`, `condition`, `effect` or `topic` may have this Shape.

known_form(fact, Shape) :-
    shape(Shape, _).
known_form(Type, Shape) :-
    form(Type, Shape).

%!  declared(+Fact, -Id, -Kind) is semidet.
%
%   Fact gives the name Id to a new room or thing, whatever else is wrong
%   with it: one slip should not make every use of the name a fault too.

declared(Fact, Id, Kind) :-
    compound(Fact),
    compound_name_arguments(Fact, Kind, [Id|_]),
    atom(Id),
    reference(named, Kinds),
    memberchk(Kind, Kinds).

%!  fact_key(+Fact, -Key) is semidet.
%
%   A world may hold only one fact with this Key.

fact_key(Fact, Key) :-
    shape_of(Fact, _, Identity),
    integer(Identity),
    Fact =.. [Name|Arguments],
    length(Start, Identity),
    append(Start, _, Arguments),
    Key =.. [Name|Start].

shape_of(Fact, Shape, Identity) :-
    skeleton(Fact, Shape),
    shape(Shape, Identity),
    !.

skeleton(Term, Skeleton) :-
    (   compound(Term)
    ->  \+ is_dict(Term),
        compound_name_arity(Term, Name, Arity),
        compound_name_arity(Skeleton, Name, Arity)
    ;   Skeleton = Term
    ).

%!  fact_fault(+Kinds:assoc, +Fact, -Fault) is nondet.
%
%   Fault is wrong with Fact, given the kind of each declared name.

fact_fault(Kinds, Fact, Fault) :-
    (   shape_of(Fact, Shape, _)
    ->  argument_fault(Shape, Fact, Kinds, Fault)
    ;   Fault = unknown_form(fact, Fact)
    ).

argument_fault(Shape, Term, Kinds, Fault) :-
    compound(Shape),
    arg(Position, Shape, Type),
    arg(Position, Term, Value),
    type_fault(Type, Value, Kinds, Fault).

type_fault(Type, Value, Kinds, Fault) :-
    (   reference(Type, Allowed)
    ->  Type-Value \== place-nowhere,
        reference_fault(Type, Allowed, Value, Kinds, Fault)
    ;   form(Type, _)
    ->  form_fault(Type, Value, Kinds, Fault)
    ;   list_type(Type, Value, ElementType)
    ->  member(Element, Value),
        type_fault(ElementType, Element, Kinds, Fault)
    ;   \+ is_a(Type, Value),
        Fault = expected(Type, Value)
    ).

list_type(list(Type), Value, Type) :-
    is_list(Value).
list_type(some(Type), [_|Rest], Type) :-
    is_list(Rest).

reference_fault(Type, Allowed, Value, Kinds, Fault) :-
    (   \+ atom(Value)
    ->  Fault = expected(reference(Type), Value)
    ;   get_assoc(Value, Kinds, Kind)
    ->  \+ memberchk(Kind, Allowed),
        Fault = wrong_kind(Type, Value, Kind)
    ;   Fault = unknown_name(Type, Value, Allowed)
    ).

form_fault(Type, Value, Kinds, Fault) :-
    (   skeleton(Value, Shape),
        form(Type, Shape)
    ->  argument_fault(Shape, Value, Kinds, Fault)
    ;   Fault = unknown_form(Type, Value)
    ).

is_a(text, Value) :-
    string(Value).
is_a(name, Value) :-
    string(Value),
    can_be_typed(Value).
is_a(word, Value) :-
    atom(Value),
    \+ reserved(Value).
is_a(new(_), Value) :-
    is_a(word, Value),
    can_be_typed(Value).
is_a(count, Value) :-
    integer(Value),
    between(1, 1_000_000, Value).
is_a(amount, Value) :-
    integer(Value),
    between(0, 1_000_000, Value).
is_a(direction, Value) :-
    direction(Value).
is_a(one_of(Choices), Value) :-
    memberchk(Value, Choices).
is_a(settings, Value) :-
    is_list(Value).

can_be_typed(Name) :-
    string_length(Name, Length),
    Length =< 80,
    text_words(Name, Words),
    Words \== [],
    \+ memberchk(then, Words).

reserved(Word) :-
    memberchk(Word, [all, everything, false, it, me, none, nowhere, null, true, warden]).
