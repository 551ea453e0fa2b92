:- module(new_game,
          [ new_game/3,                 % +Options, -Session, -Entry
            begin_again/3               % +Session0, -Session, -Entry
          ]).
:- use_module(library(lists), [append/3]).
:- use_module(record).
:- use_module(line, [play_line/4, tell_opening/4]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../world', [built_in_world/1, load_world/2, with_warden/4]).
:- autoload(hunt, [hunt_dungeon/3]).
:- autoload('saves/document', [save_session/4, trusted_session/2]).

/** <module> Options to a game

The one place where the options of every front end are checked.
*/

option_type(world, text).
option_type(world_text, text).
option_type(puzzle, object).
option_type(hunt, object).
option_type(save, text).
option_type(planner, text).
option_type(search, text).
option_type(heuristic, text).
option_type(warden, text).
option_type(think, count).
option_type(reveal, boolean).
option_type(confined, boolean).
option_type(trusted, boolean).

%!  new_game(+Options:dict, -Session, -Entry) is det.
%
%   Session is a new game, and Entry its opening words. Options holds JSON
%   values, where `null` means the default. With `confined`, neither the
%   options nor any later command can name a file. Otherwise a `trusted` save
%   may run the student's classes that it names.
%
%   @throws echoes_error(input, Message)

new_game(Options, Session, Entry) :-
    forall(get_dict(Key, Options, Value), check_option(Key, Value)),
    option(confined, Options, false, Confined),
    (   given(save, Options, Text)
    ->  (   Confined == false, given(trusted, Options, true)
        ->  trusted_session(Text, Session0),
            Notices = []
        ;   save_session(Text, Confined, Session0, Notices)
        ),
        append(Notices, [look, any_ending], Events)
    ;   world_source(Options, Confined, Source),
        load_world(Source, Written),
        warden(Options, Confined, Warden),
        option(think, Options, none, Think),
        with_warden(Written, Warden, Think, World),
        planner(Options, Confined, World, Planner),
        option(reveal, Options, false, Reveal),
        new_session(World, Planner, Reveal, Confined, Fresh),
        set_chosen_of_session(Planner-Reveal, Fresh, Session0),
        Events = [opening]
    ),
    tell_opening(Events, Session0, Session, Entry).

%!  begin_again(+Session0, -Session, -Entry) is det.
%
%   As the command `restart`, but no option stays as a command has changed it.

begin_again(Session0, Session, Entry) :-
    (   session_chosen(Session0, Planner-Reveal)
    ->  set_planner_of_session(Planner, Session0, Session1),
        set_reveal_of_session(Reveal, Session1, Session2)
    ;   Session2 = Session0
    ),
    play_line("restart", Session2, Session, Entry).

check_option(Key, Value) :-
    (   \+ option_type(Key, _)
    ->  reject("there is no option called '~w'. Choose from: world, hunt, planner, search, \c
                heuristic, warden, think, reveal", [Key])
    ;   option_type(Key, Type),
        Value \== null,
        \+ has_type(Type, Value)
    ->  memberchk(Type-Wanted, [ text-"text", boolean-"true or false", object-"an object",
                                 count-"a whole number from 1 to 1,000,000,000"
                               ]),
        reject("the option ~w must be ~w", [Key, Wanted])
    ;   true
    ).

has_type(text, Value) :- string(Value).
has_type(boolean, Value) :- memberchk(Value, [true, false]).
has_type(count, Value) :- integer(Value), between(1, 1_000_000_000, Value).
has_type(object, Value) :- is_dict(Value).

given(Key, Options, Value) :-
    get_dict(Key, Options, Value),
    Value \== null.

option(Key, Options, Default, Value) :-
    (   given(Key, Options, Given)
    ->  ( string(Given) -> atom_string(Value, Given) ; Value = Given )
    ;   Value = Default
    ).

world_source(Options, Confined, Source) :-
    (   given(puzzle, Options, Puzzle)
    ->  (   _{kind: KindText, spec: Spec} :< Puzzle, string(KindText), is_dict(Spec)
        ->  atom_string(Kind, KindText),
            Source = puzzle(Kind, Spec)
        ;   reject("a puzzle is an object with a kind and a spec", [])
        )
    ;   given(hunt, Options, Choice)
    ->  hunt_dungeon(Choice, Text, _),
        Source = text(world, Text)
    ;   given(world_text, Options, Text)
    ->  Source = text(world, Text)
    ;   option(world, Options, classic, Name),
        (   Confined == true,
            \+ built_in_world(Name)
        ->  reject("the world must be classic or campaign here, or the example cloak or ship; \c
                    send any other as world_text", [])
        ;   Source = named(Name)
        )
    ).

warden(Options, Confined, Warden) :-
    option(warden, Options, none, Written),
    (   ( memberchk(Written, [classic, listener]) ; \+ given(warden, Options, _) )
    ->  Warden = Written
    ;   sub_atom(Written, _, _, _, '.py:')
    ->  students_class(warden, Written, Confined, Warden)
    ;   reject("no Warden is called '~w'. Choose from: classic, listener, file.py:Class", [Written])
    ).

planner(Options, Confined, World, Planner) :-
    option(planner, Options, pyperplan, Name),
    option(search, Options, none, Search),
    option(heuristic, Options, none, Written),
    students_class(heuristic, Written, Confined, Heuristic),
    planner_for(World, Search, Heuristic, Chosen),
    (   Name == pyperplan
    ->  Planner = Chosen
    ;   Name \== none
    ->  reject("no planner is called '~w'. Choose from: none, pyperplan", [Name])
    ;   Search-Heuristic == none-none
    ->  Planner = none
    ;   reject("the planner none would ignore a search or a heuristic. Choose: pyperplan", [])
    ).

students_class(Role, Written, Confined, Spec) :-
    (   \+ sub_atom(Written, _, _, _, '.py:')
    ->  Spec = Written
    ;   Confined == true
    ->  reject("a ~w cannot be a file here", [Role])
    ;   once(sub_atom(Written, Before, _, After, '.py:')),
        sub_atom(Written, 0, Before, _, Stem),
        sub_atom(Written, _, After, 0, Class),
        atom_concat(Stem, '.py', File),
        (   exists_file(File)
        ->  absolute_file_name(File, Path),
            atomic_list_concat([Path, :, Class], Spec)
        ;   reject("~w: there is no such file", [File])
        )
    ).

reject(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(echoes_error(input, Message)).
