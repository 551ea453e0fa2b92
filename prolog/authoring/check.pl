:- module(world_check,
          [ checked_world/5             % +Origin, +Facts, +ReadFaults, -World, -Faults
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(grounding, [ground_actions/4, planning_fault/3]).
:- use_module(schema,
              [fact_fault/3, fact_key/2, known_form/2, required/1, type_member/3, world_format/1]).
:- use_module('../model/book').
:- use_module('../model/compass', [direction/1]).
:- use_module('../model/routes', [reachable/3]).
:- use_module('../model/table',
              [declared/3, fact_part/3, facts_world/3, world_exit/5, world_list/3, world_value/3]).
:- use_module('../support/words', [closest/3, text_phrase/2]).

/** <module> Everything that can be wrong with a world

Pure. Whether a world can be won is the prover's question, not this module's.
*/

% Each guess scans every name, so only the first few faults get one.
max_guesses(50).

%!  checked_world(+Origin, +Facts, +ReadFaults, -World, -Faults) is det.
%
%   World holds the sound ones among the Line-Fact pairs Facts. Faults are
%   ReadFaults and all others, as Line-Fault in the order of the file.

checked_world(_, Facts, _, _, [Line-newer_format(Version, Known)]) :-
    memberchk(Line-format(Version), Facts),
    world_format(Known),
    integer(Version),
    Version > Known,
    !.
checked_world(_, _, ReadFaults, _, [Line-too_many_facts(Max)]) :-
    memberchk(Line-too_many_facts(Max), ReadFaults),
    !.
checked_world(Origin, Facts, ReadFaults, World, Faults) :-
    findall(Line-Term, ( member(Line-Fault, ReadFaults), intended(Fault, Term) ), Guessed),
    renamed(Facts, Renamed),
    append([Facts, Guessed, Renamed], Meant),
    kinds(Meant, Kinds),
    partition(sound(Kinds), Facts, Written, Unsound),
    ground_actions(Kinds, Written, Sound, GroundingFaults),
    findall(Line-Fault,
            ( member(Line-Fact, Unsound), fact_fault(Kinds, Fact, Fault) ),
            Unadvised),
    max_guesses(Max),
    advised(Unadvised, Max, Kinds, FactFaults),
    append([Unsound, Guessed, Renamed], Broken),
    findall(Wrong-Right,
            member(_-did_you_mean(unknown_name(_, Wrong), Right), FactFaults),
            Spellings),
    findall(Way, ( member(_-Fact, Broken), mended_way(Fact, Kinds, Spellings, Way) ), Mended),
    pairs_values(Sound, Terms),
    append([Terms, Mended], Usable),
    facts_world(Origin, Usable, World),
    findall(Fault, world_fault(World, Sound, Broken, Fault), WorldFaults),
    append([ReadFaults, FactFaults, GroundingFaults, WorldFaults], All),
    (   All == [],
        planning_fault(World, Sound, Fault)
    ->  Faults = [Fault]
    ;   sort(All, Faults)
    ).

intended(variables(_, Term), Term).
intended(syntax(_, Term), Term).

% A misspelt `room` still declares its room.
renamed(Facts, Renamed) :-
    findall(Known, ( known_form(fact, Shape), functor(Shape, Known, _) ), Names),
    max_guesses(Max),
    findall(Line-Meant,
            ( limit(Max, misnamed(Facts, Names, Line, Written, Arguments)),
              closest(Written, Names, Name),
              compound_name_arguments(Meant, Name, Arguments)
            ),
            Renamed).

misnamed(Facts, Names, Line, Name, Arguments) :-
    member(Line-Fact, Facts),
    compound(Fact),
    compound_name_arguments(Fact, Name, Arguments),
    atom(Name),
    \+ memberchk(Name, Names).

% One slip in a passage should not make every room behind it unreachable too.
mended_way(Fact, Kinds, Spellings, Way) :-
    compound(Fact),
    compound_name_arguments(Fact, Name, [From0, Direction0, To0|_]),
    memberchk(Name, [passage, one_way]),
    maplist(respelt(Spellings), [From0, To0], [From, To]),
    ( direction(Direction0) -> Direction = Direction0 ; Direction = up ),
    Way =.. [Name, From, Direction, To],
    ground(Way),
    \+ fact_fault(Kinds, Way, _).

respelt(Spellings, Written, Meant) :-
    (   memberchk(Written-Right, Spellings)
    ->  Meant = Right
    ;   Meant = Written
    ).

kinds(Facts, Kinds) :-
    findall(Id-Kind, ( member(_-Fact, Facts), names(Fact, Id, Kind) ), Pairs),
    sort(1, @<, Pairs, Unique),
    ord_list_to_assoc(Unique, Kinds).

names(Fact, Id, Kind) :-
    declared(Fact, Id, Kind).
names(counter(Name, _, _), counter(Name), counter) :-
    atom(Name).
names(format(Version), format(1), format) :-
    Version == 1.

sound(Kinds, _-Fact) :-
    \+ fact_fault(Kinds, Fact, _).

advised([], _, _, []).
advised([Line-Fault0|Faults0], Guesses0, Kinds, [Line-Fault|Faults]) :-
    (   Guesses0 > 0,
        Fault0 = unknown_name(Type, Name),
        findall(Id, type_member(Kinds, Type, Id), Ids),
        closest(Name, Ids, Meant)
    ->  Fault = did_you_mean(Fault0, Meant)
    ;   Fault = Fault0
    ),
    Guesses is Guesses0 - 1,
    advised(Faults0, Guesses, Kinds, Faults).

world_fault(_, Facts, Broken, 1-missing(Example, ["the world needs"])) :-
    required(Example),
    \+ attempted(Example, Facts),
    \+ attempted(Example, Broken).
world_fault(_, Facts, Broken, Line-clash(Claim, First)) :-
    findall(Claim-Line,
            (   member(Line-Fact, Facts), claim(Fact, Claim)
            ;   member(Line-Fact, Broken), Claim = name(_), claim(Fact, Claim)
            ),
            Claims),
    msort(Claims, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(Claim-[First|Later], Groups),
    member(Line, Later).
world_fault(World, Facts, _, Line-unreachable(Room, Start)) :-
    world_value(World, start, Start),
    findall(To, ( member(_-Fact, Facts), fact_part(Fact, effect, goto(To)) ), Leaps),
    reachable(any_way(World, Start, Leaps), Start, Reached),
    world_list(World, all(room), Rooms),
    maplist(sort, [Rooms, Reached], [All, Found]),
    ord_subtract(All, Found, [Lost|More]),
    findall(Id-Line0, member(Line0-room(Id, _, _), Facts), Pairs),
    sort(1, @<, Pairs, Lines),
    ord_list_to_assoc(Lines, Declarations),
    member(Room, [Lost|More]),
    get_assoc(Room, Declarations, Line).
world_fault(World, Facts, Broken, Line-Fault) :-
    member(Line-Fact, Facts),
    book:fault(Fact, World, Fault),
    \+ ( Fault = missing(Example, _), attempted(Example, Broken) ).

attempted(Example, Facts) :-
    functor(Example, Name, _),
    member(_-Fact, Facts),
    compound(Fact),
    compound_name_arity(Fact, Name, _).

any_way(World, Start, Leaps, Room, Direction, To) :-
    (   world_exit(World, Room, Direction, To, _)
    ;   Room == Start,
        Direction = leap,
        member(To, Leaps)
    ).

%   claim(+Fact, -Claim): no two facts may make the same Claim.

claim(Fact, fact(Key)) :-
    fact_key(Fact, Key).
claim(Fact, name(Name)) :-
    declared(Fact, Id, _),
    text_phrase(Id, Phrase),
    atomic_list_concat(Phrase, '_', Name).
claim(Fact, Claim) :-
    book:claim(Fact, Claim).
