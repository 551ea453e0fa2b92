:- module(world_check,
          [ checked_world/5             % +Origin, +Facts, +ReadFaults, -World, -Faults
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(assoc), [assoc_to_list/2, get_assoc/3, ord_list_to_assoc/2]).
:- use_module(library(lists), [append/2, member/2, nextto/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(ordsets), [ord_subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(schema,
              [declared/3, fact_fault/3, fact_key/2, known_form/2, required/1, world_format/1]).
:- use_module('../model/table',
              [ fact_conditions/2, fact_exit/4, facts_world/3, world_exit/5, world_list/3,
                world_value/3
              ]).
:- use_module('../chambers/contract', [chamber_outcomes/2]).
:- use_module('../model/compass', [direction/1]).
:- use_module('../model/routes', [reachable/3, route/4]).
:- use_module('../model/state', [opening_puzzle/3]).
:- use_module('../language/words', [closest/3, text_phrase/2]).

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
    partition(sound(Kinds), Facts, Sound, Unsound),
    findall(Line-Fault,
            ( member(Line-Fact, Unsound), fact_fault(Kinds, Fact, Fault) ),
            Unadvised),
    max_guesses(Max),
    advised(Unadvised, Max, Kinds, FactFaults),
    append([Unsound, Guessed, Renamed], Broken),
    findall(Wrong-Right,
            member(_-did_you_mean(unknown_name(_, Wrong, _), Right), FactFaults),
            Spellings),
    findall(Way, ( member(_-Fact, Broken), mended_way(Fact, Kinds, Spellings, Way) ), Mended),
    pairs_values(Sound, Terms),
    append([Terms, Mended], Usable),
    facts_world(Origin, Usable, World),
    findall(Fault, world_fault(World, Sound, Broken, Fault), WorldFaults),
    append([ReadFaults, FactFaults, WorldFaults], All),
    sort(All, Faults).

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
    findall(Id-Kind, ( member(_-Fact, Facts), declared(Fact, Id, Kind) ), Pairs),
    sort(1, @<, Pairs, Unique),
    ord_list_to_assoc(Unique, Kinds).

sound(Kinds, _-Fact) :-
    \+ fact_fault(Kinds, Fact, _).

advised([], _, _, []).
advised([Line-Fault0|Faults0], Guesses0, Kinds, [Line-Fault|Faults]) :-
    (   Guesses0 > 0,
        Fault0 = unknown_name(_, Name, Allowed),
        assoc_to_list(Kinds, Pairs),
        findall(Id, ( member(Id-Kind, Pairs), memberchk(Kind, Allowed) ), Ids),
        closest(Name, Ids, Meant)
    ->  Fault = did_you_mean(Fault0, Meant)
    ;   Fault = Fault0
    ),
    Guesses is Guesses0 - 1,
    advised(Faults0, Guesses, Kinds, Faults).

world_fault(_, Facts, Broken, 1-missing(Example)) :-
    required(Example),
    functor(Example, Name, _),
    \+ ( ( member(_-Fact, Facts) ; member(_-Fact, Broken) ),
         compound(Fact),
         compound_name_arity(Fact, Name, _)
       ).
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
    reachable(any_exit(World), Start, Reached),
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
    fault_in(Fact, World, Fault),
    \+ ( Fault == no_warden, member(_-Other, Broken), functor(Other, warden, _, _) ).

%   claim(+Fact, -Claim): no two facts may make the same Claim.

claim(Fact, fact(Key)) :-
    fact_key(Fact, Key).
claim(Fact, name(Name)) :-
    declared(Fact, Id, _),
    text_phrase(Id, Phrase),
    atomic_list_concat(Phrase, '_', Name).
claim(Fact, exit(Room, Direction)) :-
    fact_exit(Fact, Room, Direction, _).
claim(Fact, barrier(Rooms)) :-
    barrier_rooms(Fact, A, B),
    msort([A, B], Rooms).

barrier_rooms(door(_, _, A, B, _), A, B).
barrier_rooms(portcullis(_, _, A, B), A, B).

fault_in(Fact, _, leads_to_itself(Room)) :-
    once(fact_exit(Fact, Room, _, Room)).
fault_in(Fact, World, no_passage(A, B)) :-
    barrier_rooms(Fact, A, B),
    \+ world_exit(World, A, _, B, _),
    \+ world_exit(World, B, _, A, _).
fault_in(ending(Id, _, _, _, _), _, built_in_ending(Id)) :-
    memberchk(Id, [corruption, out_of_time, slain]).
fault_in(par(Ending, _), World, unknown_name(ending, Ending, [])) :-
    \+ world_value(World, ending(Ending), _).
fault_in(Fact, World, no_warden) :-
    memberchk(Fact, [posts(_), patrol(_), hunts(_), guards(_, _)]),
    \+ world_value(World, warden, _).
fault_in(Fact, World, broken_round(Round, From, To)) :-
    memberchk(Fact-Round, [posts(Rooms)-posts, patrol(Rooms)-patrol]),
    world_value(World, warden, warden(Lair, _)),
    Rooms = [First|_],
    append([[Lair], Rooms, [First]], Stops),
    limit(10, ( nextto(From, To, Stops), \+ route(any_exit(World), From, To, _) )).
fault_in(chamber(Id, _, _, Kind, _, _), World, Fault) :-
    (   chamber_outcomes(Kind, _)
    ->  catch(( opening_puzzle(World, Id, _) -> fail ; Fault = bad_settings ),
              echoes_error(_, Message),
              Fault = bad_puzzle(Message))
    ;   Fault = unknown_chamber_kind(Kind)
    ).
fault_in(Fact, World, unknown_outcome(Outcome, Outcomes)) :-
    named_outcome(Fact, Chamber, Outcome),
    world_value(World, puzzle(Chamber), Kind-_),
    chamber_outcomes(Kind, Outcomes),
    \+ memberchk(Outcome, Outcomes).

named_outcome(outcome(Chamber, Outcome, _, _), Chamber, Outcome).
named_outcome(walkthrough(Chamber, Outcome, _), Chamber, Outcome).
named_outcome(Fact, Chamber, Outcome) :-
    fact_conditions(Fact, Conditions),
    sub_term(outcome(Chamber, Outcome), Conditions).

any_exit(World, Room, Direction, To) :-
    world_exit(World, Room, Direction, To, _).
