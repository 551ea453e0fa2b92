:- module(world,
          [ load_world/2,               % +Source, -World
            with_warden/4,              % +World0, +Warden, +Think, -World
            chosen_warden/3,            % +World, -Warden, -Think
            world_doubts/3,             % +World, +File, -Messages
            plays_as/2,                 % +World, +Hash
            built_in_world/1            % ?Name
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(sha), [hash_atom/2, sha_hash/3]).
:- use_module('chambers/contract', [chamber_init/3, chamber_outcomes/2]).
:- use_module('authoring/check', [checked_world/5]).
:- use_module('authoring/reader', [text_facts/3]).
:- use_module('model/table', [altered_world/3, facts_world/3, world_value/3]).
:- use_module('support/memo', [recall/5, remember/4, remembered/3]).
:- use_module('support/storage', [lasting_file/1, product_file/2, read_text_file/3]).
:- autoload('authoring/doubts', [doubts/3]).
:- autoload('authoring/faults', [fault_message/3]).

/** <module> Loads and validates a world

A world's `origin` is origin(Name, Hash, Source), where Source is built_in,
file(Path, Text), text(Text) or puzzle(Kind, Spec).
*/

max_world_bytes(8_000_000).
max_faults_shown(200).
usual_think(8).

%!  built_in_world(?Name) is nondet.
%
%   The world Name ships with the game.

built_in_world(Name) :-
    world_folder(Name, _).

world_folder(classic, 'worlds/').
world_folder(campaign, 'worlds/').
world_folder(cloak, '../examples/worlds/').
world_folder(ship, '../examples/worlds/').

%!  plays_as(+World, +Hash:atom) is semidet.
%
%   World has the text with this Hash, or is a built-in world that had, and has
%   since changed only in its words.

plays_as(World, Hash) :-
    world_value(World, origin, origin(Name, Own, Source)),
    ( Hash == Own -> true ; Source == built_in, earlier_text(Name, Hash) ).

earlier_text(classic, 'fac5e31ff4e62b6e0c3c201be8b81b2daedb45b5565e9c798b86eeae8c8c5b73').
earlier_text(campaign, '9a169033280df741361e24b4e2f6fa61d02197ebda949458eaa8978ced7432cd').

% Loaded on first need, so that the classic game starts without them.
chamber_file(wumpus, 'chambers/wumpus/chamber').
chamber_file(masyu, 'chambers/masyu/chamber').
chamber_file(clue, 'chambers/clue/table').

%!  load_world(+Source, -World) is det.
%
%   Source is one of:
%
%     - named(Name), a built-in world or else a path
%     - text(Name, Text)
%     - puzzle(Kind, Spec), for a game that is one chamber and nothing else
%
%   @throws echoes_error(input, Message) with a line for every fault.

load_world(named(Name), World) :-
    (   built_in_world(Name)
    ->  load_built_in(Name, World)
    ;   \+ access_file(Name, exist)
    ->  findall(Known, built_in_world(Known), Names),
        atomic_list_concat(Names, ', ', Choices),
        reject("~w: there is no such world. Give a file, or one of: ~w", [Name, Choices])
    ;   world_text(Name, Text),
        absolute_file_name(Name, Path),
        file_base_name(Path, Base),
        file_name_extension(Stem, _, Base),
        ( lasting_file(Path) -> Source = file(Path, Text) ; Source = text(Text) ),
        text_world(Name, Stem, Source, Text, World)
    ).
load_world(text(Name, Text), World) :-
    max_world_bytes(Max),
    (   string_length(Text, Length),
        Length > Max
    ->  reject("~w: it is larger than the limit of ~D bytes", [Name, Max])
    ;   ( string_concat("\uFEFF", Unmarked, Text) -> true ; Unmarked = Text ),
        text_world(Name, Name, text(Unmarked), Unmarked, World)
    ).
load_world(puzzle(Kind, Spec), World) :-
    load_chamber(Kind),
    (   chamber_outcomes(Kind, Outcomes)
    ->  true
    ;   reject("no kind of chamber is called ~w", [Kind])
    ),
    (   chamber_init(Kind, Spec, Puzzle)
    ->  true
    ;   reject("that is not a ~w puzzle", [Kind])
    ),
    maplist(puzzle_ending, Outcomes, Endings),
    atom_string(Kind, Title),
    facts_world(origin(Kind, puzzle, puzzle(Kind, Spec)),
                [ lone(Puzzle), title(Title), start(antechamber), turn_limit(1),
                  room(antechamber, "Antechamber", ""),
                  chamber(puzzle, Title, antechamber, Kind, Spec, "")
                | Endings
                ],
                World).

%!  with_warden(+World0, +Warden, +Think, -World) is det.
%
%   World is World0 with the Warden `classic`, `listener` or 'file.py:Class', which
%   expands Think nodes a turn. Either may be `none`, for what World0 says.
%
%   @throws echoes_error(input, Message)

with_warden(World, none, none, World) :-
    !.
with_warden(World0, Warden, Think, World) :-
    (   Warden == classic
    ->  Nodes = none
    ;   world_value(World0, listener, Own)
    ->  ( Think == none -> Nodes = Own ; Nodes = Think )
    ;   Warden == none
    ->  Nodes = none
    ;   ( Think == none -> usual_think(Nodes) ; Nodes = Think )
    ),
    ( memberchk(Warden, [none, classic, listener]) -> Class = none ; Class = Warden ),
    world_value(World0, hash, Plain),
    (   Nodes == none, Think \== none
    ->  reject("only a listener takes turns to think. Choose the warden: listener", [])
    ;   Nodes \== none, \+ world_value(World0, warden, _)
    ->  reject("this world has no Warden to listen", [])
    ;   atomic_list_concat([Plain, Warden, Think], ' ', Hash),
        Changes = [hash-Hash, listener-Nodes, strategist-Class, choice-choice(Warden, Think)],
        recall(wardens, 16, World0-Hash, altered_world(World0, Changes), World)
    ).

%!  chosen_warden(+World, -Warden, -Think) is det.
%
%   Warden and Think are as with_warden/4 was given them.

chosen_warden(World, Warden, Think) :-
    ( world_value(World, choice, choice(Warden, Think)) -> true ; Warden-Think = none-none ).

puzzle_ending(Outcome, ending(Outcome, Verdict, Title, [outcome(puzzle, Outcome)], "")) :-
    (   Outcome == won
    ->  Verdict-Title = win-"You have won"
    ;   Verdict-Title = loss-"The game is over"
    ).

load_built_in(Name, World) :-
    (   remembered(worlds, Name, World)
    ->  true
    ;   built_in_text(Name, File, Text),
        text_world(File, Name, built_in, Text, World),
        remember(worlds, 16, Name, World)
    ).

built_in_text(Name, File, Text) :-
    world_folder(Name, Folder),
    atomic_list_concat([Folder, Name, '.pl'], Relative),
    product_file(Relative, File),
    world_text(File, Text).

world_text(File, Text) :-
    max_world_bytes(Max),
    read_text_file(File, Max, Text).

text_world(File, Name, Source, Text, World) :-
    sha_hash(Text, Bytes, [algorithm(sha256), encoding(utf8)]),
    hash_atom(Bytes, Hash),
    functor(Source, From, _),
    Key = key(From, File, Hash),
    (   remembered(worlds, Key, World)
    ->  true
    ;   parse_world(File, origin(Name, Hash, Source), Text, World),
        remember(worlds, 16, Key, World)
    ).

parse_world(File, Origin, Text, World) :-
    text_facts(Text, Facts, ReadFaults),
    forall(member(_-chamber(_, _, _, Kind, _, _), Facts), load_chamber(Kind)),
    checked_world(Origin, Facts, ReadFaults, World, Faults),
    (   Faults == []
    ->  true
    ;   max_faults_shown(Max),
        fault_lines(Faults, Max, File, Lines),
        atomic_list_concat(Lines, '\n', Message),
        reject("~w", [Message])
    ).

%!  world_doubts(+World, +File, -Messages:list) is det.
%
%   Messages are `File:Line: cause` for what is amiss in World, though it plays.

world_doubts(World, File, Messages) :-
    world_value(World, origin, origin(Name, _, Source)),
    ( memberchk(Source, [file(_, Text), text(Text)]) -> true ; built_in_text(Name, _, Text) ),
    text_facts(Text, Facts, _),
    doubts(World, Facts, Doubts),
    max_faults_shown(Max),
    fault_lines(Doubts, Max, File, Messages).

fault_lines([], _, _, []).
fault_lines([Fault|Faults], Room, File, [Line|Lines]) :-
    (   Room > 0
    ->  fault_message(File, Fault, Line),
        Left is Room - 1,
        fault_lines(Faults, Left, File, Lines)
    ;   length([Fault|Faults], Count),
        format(string(Line), "~w: and ~D more faults", [File, Count]),
        Lines = []
    ).

load_chamber(Kind) :-
    (   chamber_file(Kind, Relative)
    ->  product_file(Relative, File),
        with_mutex(load_chamber, use_module(File, []))
    ;   true
    ).

reject(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(echoes_error(input, Message)).
