:- module(world_schema,
          [ world_format/1,             % -Version
            fact_fault/3,               % +Kinds, +Fact, -Fault
            fact_key/2,                 % +Fact, -Key
            known_form/2,               % ?Type, ?Shape
            required/1,                 % ?Fact
            type_member/3,              % +Kinds, +Type, -Id
            with_variables/2            % +Written, -Term
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(assoc), [gen_assoc/3, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../model/book').
:- use_module('../model/compass', [direction/1]).
:- use_module('../rulebook', []).
:- use_module('../support/words', [text_words/2]).

/** <module> Whether a fact has one of the rulebook's shapes

Pure. Kinds is an assoc from each declared id, and from counter(Name), to its
kind. It has the key format(1) if the world says that it is of that format.
*/

%!  world_format(-Version) is det.
%
%   Version is the newest world format that this release reads.

world_format(2).

% These are frozen: whatever else the rulebook has is of format 2.
in_format_1(fact, Name) :-
    memberchk(Name, [ format, title, intro, start, health, turn_limit, room, dark, remark, passage,
                      one_way, door, portcullis, lever, open, item, scenery, alias, writing, light,
                      armour, healing, weapon, warded, ritual, warden, posts, patrol, hunts, guards,
                      chamber, outcome, walkthrough, ending, par, prose
                    ]).
in_format_1(condition, Name) :-
    memberchk(Name, [in, carrying, taken, open, ritual_done, outcome, not, any]).
in_format_1(effect, Name) :-
    memberchk(Name, [give, open, hurt, heal]).
in_format_1(topic, _).

%   reference(?Type, ?Kinds): an id of Type is declared by a fact of one of Kinds.

term_expansion(references, [reference(counter, [counter])|Clauses]) :-
    findall(reference(Type, Kinds),
            setof(Kind, Types^( book:kind(Kind, Types), member(Type, Types) ), Kinds),
            Clauses).

references.

%!  type_member(+Kinds, +Type, -Id) is nondet.
%
%   Id is declared, and is of the Type of a reference.

type_member(Kinds, Type, Id) :-
    reference(Type, Allowed),
    gen_assoc(Key, Kinds, Kind),
    memberchk(Kind, Allowed),
    ( Key = counter(Name) -> Id = Name ; Id = Key ).

%!  with_variables(+Written, -Term) is det.
%
%   Term is Written with a real variable for each '$VAR'(Name) of the reader's.

with_variables(Written, Term) :-
    variables(Written, Term, [], _).

variables(Written, Term, Known0, Known) :-
    (   Written = '$VAR'(Name)
    ->  ( memberchk(Name-Term, Known0) -> Known = Known0 ; Known = [Name-Term|Known0] )
    ;   compound(Written)
    ->  compound_name_arguments(Written, Functor, Arguments),
        foldl(variables, Arguments, Terms, Known0, Known),
        compound_name_arguments(Term, Functor, Terms)
    ;   Term-Known = Written-Known0
    ).

%!  required(?Fact) is nondet.
%
%   Every world has a fact like this example.

required(format(2)).
required(start(hall)).
required(turn_limit(25)).

%!  known_form(?Type, ?Shape) is nondet.
%
%   A `fact`, `condition`, `effect` or `topic` may have this Shape.

known_form(fact, Shape) :-
    book:fact(Shape, _).
known_form(Type, Shape) :-
    book:form(Type, Shape).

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
    book:fact(Shape, Identity),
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
    ->  (   Fact = action(_, _, _, _, _)
        ->  put_assoc(allowed(variables), Kinds, true, Names)
        ;   Names = Kinds
        ),
        shape_fault(fact, Shape, Fact, Names, Fault)
    ;   Fault = unknown_form(fact, Fact)
    ).

shape_fault(Type, Shape, Term, Kinds, Fault) :-
    (   get_assoc(format(1), Kinds, _),
        functor(Shape, Name, _),
        ( \+ in_format_1(Type, Name) ; Shape = door(_, _, _, _) )
    ->  Fault = needs_format_2(Name)
    ;   argument_fault(Shape, Term, Kinds, Fault)
    ).

argument_fault(Shape, Term, Kinds, Fault) :-
    compound(Shape),
    arg(Position, Shape, Type),
    arg(Position, Term, Value),
    type_fault(Type, Value, Kinds, Fault).

type_fault(Type, Value, Kinds, Fault) :-
    (   Value = '$VAR'(_),
        ( reference(Type, _) ; memberchk(Type, [argument, part, word, count, amount, change]) ),
        get_assoc(allowed(variables), Kinds, _)
    ->  fail
    ;   reference(Type, Allowed)
    ->  Type-Value \== place-nowhere,
        reference_fault(Type, Allowed, Value, Kinds, Fault)
    ;   Type == direction,
        ( get_assoc(Value, Kinds, direction) ; memberchk(Value, [in, out]) )
    ->  get_assoc(format(1), Kinds, _),
        Fault = needs_format_2(Value)
    ;   book:form(Type, _)
    ->  form_fault(Type, Value, Kinds, Fault)
    ;   Type == check
    ->  (   Value = (_ else _)
        ->  argument_fault(condition else text, Value, Kinds, Fault)
        ;   type_fault(condition, Value, Kinds, Fault)
        )
    ;   structure(Type, Value, Arguments, Inner)
    ->  member(Argument, Arguments),
        type_fault(Inner, Argument, Kinds, Fault)
    ;   list_type(Type, Value, ElementType)
    ->  member(Element, Value),
        type_fault(ElementType, Element, Kinds, Fault)
    ;   \+ is_a(Type, Value),
        Fault = expected(Type, Value)
    ).

structure(Type, Value, Arguments, Inner) :-
    memberchk(Type-Inner, [head-argument, term-part, part-part]),
    compound(Value),
    compound_name_arguments(Value, Name, Arguments),
    atom(Name),
    Arguments \== [],
    \+ memberchk(Name, ['$VAR', '[|]']),
    ( Type == head -> can_be_typed(Name) ; true ).

list_type(list(Type), Value, Type) :-
    is_list(Value).
list_type(some(Type), [_|Rest], Type) :-
    is_list(Rest).

reference_fault(Type, Allowed, Value, Kinds, Fault) :-
    (   \+ atom(Value)
    ->  Fault = expected(reference(Type), Value)
    ;   ( Type == counter -> Key = counter(Value) ; Key = Value ),
        get_assoc(Key, Kinds, Kind)
    ->  \+ memberchk(Kind, Allowed),
        Fault = wrong_kind(Type, Value, Kind)
    ;   Fault = unknown_name(Type, Value)
    ).

form_fault(Type, Value, Kinds, Fault) :-
    (   skeleton(Value, Shape),
        book:form(Type, Shape)
    ->  shape_fault(Type, Shape, Value, Kinds, Fault)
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
is_a(change, Value) :-
    integer(Value),
    abs(Value) =< 1_000_000.
is_a(head, Value) :-
    atom(Value),
    can_be_typed(Value).
is_a(argument, Value) :-
    ( is_a(head, Value) -> true ; is_a(amount, Value) ).
is_a(term, Value) :-
    atom(Value).
is_a(part, Value) :-
    ( ( atom(Value) ; string(Value) ) -> true ; is_a(change, Value) ).
is_a(direction, Value) :-
    direction(Value).
is_a(compass, Value) :-
    direction(Value).
is_a(subject, Value) :-
    is_a(head, Value).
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
