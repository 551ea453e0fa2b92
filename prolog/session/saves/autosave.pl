:- module(autosave,
          [ autosave/2,                 % +Save, -Name
            autosaves/2                 % +Save, -Kept
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../support/words', [text_words/2]).
:- use_module('../../support/json_text', [json_text/2, text_json/2]).
:- use_module(slots, [name_char/1, slot_exists/1, slot_json/2, slot_names/1, slot_time/2,
                      write_slot/3]).

/** <module> The games that the terminal keeps unasked

They are called "autosave classic", "autosave classic 2" and so on. Nobody
chose to overwrite one, so it gives way only to a game that continues it.
A Save is a dict from session_save/2.
*/

max_stem_length(52).

%!  autosave(+Save:dict, -Name:string) is det.
%
%   Save is kept under Name.
%
%   @throws echoes_error(storage, Message)

autosave(Save, Name) :-
    world_slots(Save, Stem, Slots),
    (   member(Free-Old, Slots),
        continues(Save, Old)
    ->  true
    ;   numbered(Stem, Free),
        \+ slot_exists(Free)
    ->  true
    ),
    write_slot(Free, Save, Name).

numbered(Stem, Stem).
numbered(Stem, Name) :-
    between(2, inf, Number),
    atomics_to_string([Stem, " ", Number], Name).

continues(Save, Old) :-
    maplist(history, [Save, Old], [Start-Moves, Start-Earlier]),
    append(Earlier, _, Moves).

% As JSON reads back, since one of the two has been on disk.
history(Save, Start-History) :-
    _{world: World, start: Position, moves: Moves} :< Save,
    ( get_dict(puzzle, World, Puzzle) -> true ; Puzzle = null ),
    json_text([[Puzzle, Position]|Moves], Text),
    text_json(Text, [Start|History]).

%!  autosaves(+Save:dict, -Kept:list) is det.
%
%   Kept are Name-Moves for the autosaves of Save's world, the latest first.

autosaves(Save, Kept) :-
    world_slots(Save, _, Slots),
    findall(Time-(Name-Count),
            ( member(Name-Old, Slots),
              slot_time(Name, Time),
              get_dict(moves, Old, Moves),
              length(Moves, Count)
            ),
            Dated),
    sort(1, @>=, Dated, Sorted),
    findall(Slot, member(_-Slot, Sorted), Kept).

world_slots(Save, Stem, Slots) :-
    get_dict(world, Save, World),
    stem(World, Stem),
    slot_names(Names),
    findall(Name-Old,
            ( member(Name, Names),
              string_concat(Stem, _, Name),
              slot_json(Name, Old),
              get_dict(world, Old, OldWorld),
              same_world(World, OldWorld)
            ),
            Slots).

% A name that `restore` reads back as it is, whatever the world's file is called.
stem(World, Stem) :-
    get_dict(name, World, Name),
    text_words(Name, Words),
    findall(Plain, ( member(Word, Words), plain_word(Word, Plain) ), Kept),
    atomic_list_concat([autosave|Kept], ' ', Whole),
    max_stem_length(Max),
    ( sub_atom(Whole, 0, Max, _, Start) -> true ; Start = Whole ),
    normalize_space(string(Stem), Start).

plain_word(Word, Plain) :-
    atom_chars(Word, Chars),
    include(name_char, Chars, Allowed),
    atom_chars(Plain, Allowed),
    \+ memberchk(Plain, ['', then]).

% A file is the same world when it has been edited, and when it has been moved.
same_world(World, Other) :-
    member(Keys, [[path], [name, hash]]),
    forall(member(Key, Keys), same_text(Key, World, Other)),
    !.
same_world(World, Other) :-
    \+ get_dict(text, World, _),
    \+ get_dict(text, Other, _),
    same_text(name, World, Other).

same_text(Key, World, Other) :-
    get_dict(Key, World, Value),
    get_dict(Key, Other, Written),
    string(Written),
    atom_string(Value, Written).
