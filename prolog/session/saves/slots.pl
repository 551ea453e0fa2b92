:- module(slots,
          [ save_slot/3,                % +Typed, +Session, -Name
            write_slot/3,               % +Typed, +Save, -Name
            slot_json/2,                % +Name, -Save
            slot_time/2,                % +Name, -Time
            name_char/1,                % +Char
            restore_slot/4,             % +Typed, +Session0, -Session, -Events
            slot_exists/1,              % +Typed
            slot_names/1,               % -Names
            slot_summaries/1,           % -Summaries
            start_transcript/4,         % +Typed, +Session0, -Session, -File
            copy_to_transcript//2       % +Session0, -Session
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, partition/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module('../../model/table', [world_value/3]).
:- use_module('../record').
:- use_module('../story', [entry_text/2, story_entries/3, story_text/2]).
:- use_module('../turn', [refuse//3]).
:- use_module(document,
              [ max_save_bytes/1, readmit/3, save_json/2, save_session/4, save_summary/2,
                save_text/2, session_save/2
              ]).
:- use_module('../../support/memo', [recall/5]).
:- use_module('../../support/storage',
              [append_text/2, data_folder/2, read_text_file/3, write_atomically/2]).

/** <module> Named saves and transcripts, in the user's data folder

A name is never a path, so no command can reach outside that folder.
*/

max_name_length(60).

slot_file(Folder, Extension, Typed, Name, File) :-
    ( Typed == "" -> Name = "game" ; Name = Typed ),
    string_chars(Name, Chars),
    max_name_length(Max),
    (   length(Chars, Length),
        Length =< Max,
        Chars \= ['.'|_],
        maplist(name_char, Chars)
    ->  data_folder(Folder, Path),
        atomic_list_concat([Path, /, Name, '.', Extension], File)
    ;   format(string(Message),
               "a name is up to ~d letters, digits, spaces, dashes and dots, and not a path.",
               [Max]),
        throw(echoes_error(input, Message))
    ).

%!  name_char(+Char) is semidet.
%
%   Char may be part of a name.

name_char(Char) :-
    (   char_type(Char, csym)
    ->  true
    ;   memberchk(Char, [' ', -, '.', '\''])
    ).

:- meta_predicate discreetly(+, +, 0).

% A player on a server is told the name of a file, but not where it is.
discreetly(Session, File, Goal) :-
    catch(Goal, echoes_error(Kind, Message),
          (   session_confined(Session, true),
              string_concat(File, Cause, Message)
          ->  file_base_name(File, Base),
              string_concat(Base, Cause, Shown),
              throw(echoes_error(Kind, Shown))
          ;   throw(echoes_error(Kind, Message))
          )).

%!  save_slot(+Typed:string, +Session, -Name:string) is det.
%
%   Save Session, over any save of the same Name. With no name it is "game".

save_slot(Typed, Session, Name) :-
    slot_file(saves, json, Typed, _, File),
    session_save(Session, Save),
    discreetly(Session, File, write_slot(Typed, Save, Name)).

%!  write_slot(+Typed:string, +Save:dict, -Name:string) is det.
%
%   As save_slot/3, for a Save from session_save/2.

write_slot(Typed, Save, Name) :-
    slot_file(saves, json, Typed, Name, File),
    save_text(Save, Text),
    write_atomically(File, Text).

%!  slot_json(+Name:string, -Save:dict) is semidet.
%
%   Save is what save_json/2 makes of the save called Name.

slot_json(Name, Save) :-
    existing_file(Name, File),
    max_save_bytes(Max),
    catch(read_text_file(File, Max, Text), echoes_error(_, _), fail),
    save_json(Text, Save).

%!  slot_time(+Name:string, -Time:float) is semidet.
%
%   The save called Name was written at Time.

slot_time(Name, Time) :-
    existing_file(Name, File),
    catch(time_file(File, Time), error(_, _), fail).

%!  slot_exists(+Typed:string) is semidet.
%
%   There is a save of that name.

slot_exists(Typed) :-
    existing_file(Typed, _).

existing_file(Typed, File) :-
    catch(slot_file(saves, json, Typed, _, File), echoes_error(_, _), fail),
    catch(exists_file(File), error(_, _), fail).

%!  slot_names(-Names:list) is det.
%
%   Names are those of all saves, in order.

slot_names(Names) :-
    data_folder(saves, Folder),
    catch(directory_files(Folder, Files), error(_, _), Files = []),
    findall(Name, ( member(File, Files), string_concat(Name, ".json", File) ), Unordered),
    sort(Unordered, Names).

%!  slot_summaries(-Summaries:list(dict)) is det.
%
%   Summaries are those of all saves, the latest first. Each has these keys:
%
%     | name  | what `restore` takes; in double quotes it may hold any dots    |
%     | time  | when it was written, in seconds since 1970                     |
%     | world | the world's title, or its name in a save that holds no title   |
%     | kind  | "world", a lone puzzle's kind such as "masyu", or "damaged"    |
%     | turn  | the turn, which stays 0 in a lone puzzle                       |
%     | moves | how many commands can be undone                                |

slot_summaries(Summaries) :-
    slot_names(Names),
    findall(Summary, ( member(Name, Names), slot_summary(Name, Summary) ), ByName),
    sort(time, @>=, ByName, Summaries).

% The page asks after every click, so a file is read only when it has changed.
slot_summary(Name, Summary) :-
    existing_file(Name, File),
    catch(( time_file(File, Time), size_file(File, Size) ), error(_, _), fail),
    recall(slots, 10_000, File-Time-Size, contents(Name), Contents),
    put_dict(_{name: Name, time: Time}, Contents, Summary).

contents(Name, Summary) :-
    (   slot_json(Name, Save),
        save_summary(Save, Summary)
    ->  true
    ;   Summary = _{world: "", kind: "damaged", turn: 0, moves: 0}
    ).

%!  restore_slot(+Typed:string, +Session0, -Session, -Events:list) is det.
%
%   Session is the saved game. Session0 is never harmed.

restore_slot(Typed, Session0, Session, Events) :-
    slot_file(saves, json, Typed, Name, File),
    (   slot_exists(Typed)
    ->  true
    ;   no_such_save(Name)
    ),
    max_save_bytes(Max),
    discreetly(Session0, File, read_text_file(File, Max, Text)),
    session_confined(Session0, Confined),
    catch(save_session(Text, Confined, Saved, Notices0),
          echoes_error(Kind, Cause),
          ( format(string(Message), "cannot restore ~w.json: ~w. Your game is unchanged.",
                   [Name, Cause]),
            throw(echoes_error(Kind, Message))
          )),
    partition(is_running(Session0), Notices0, Safe, Notices),
    foldl(readmit, Safe, Saved, Session1),
    keep_settings(Session0, Session1, Session),
    append([[restored(Name)], Notices, [look, any_ending]], Events).

no_such_save(Name) :-
    slot_names(Names),
    ( Names == [] -> List = "none yet" ; atomic_list_concat(Names, ', ', List) ),
    format(string(Message), "there is no save called \"~w\". Saves: ~w.", [Name, List]),
    throw(echoes_error(input, Message)).

% A file that the player has already chosen to run is safe to keep.
is_running(Session, heuristic_dropped(Heuristic)) :-
    session_planner(Session, pyperplan(_, Heuristic)).
is_running(Session, warden_dropped(Class)) :-
    session_world(Session, World),
    world_value(World, strategist, Class).

keep_settings(Old) -->
    ( { session_reveal(Old, true) } -> set_reveal_of_session(true) ; [] ),
    { session_transcript(Old, Transcript), session_wordiness(Old, Wordiness) },
    set_wordiness_of_session(Wordiness),
    set_transcript_of_session(Transcript),
    { session_chosen(Old, Chosen) },
    set_chosen_of_session(Chosen),
    keep_found(Old).

keep_found(Old, Session0, Session) :-
    session_world(Old, OldWorld),
    session_world(Session0, World),
    world_value(OldWorld, origin, origin(_, Hash, _)),
    (   world_value(World, origin, origin(_, Hash, _))
    ->  session_found(Old, Before),
        session_found(Session0, Saved),
        ord_union(Before, Saved, Found),
        set_found_of_session(Found, Session0, Session)
    ;   Session = Session0
    ).

%!  start_transcript(+Typed:string, +Session0, -Session, -Shown) is det.
%
%   The story so far is written out, and Session will add every later line.
%   Shown is the file, as far as the player may be told.

start_transcript(Typed, Session0, Session, Shown) :-
    ( Typed == "on" -> Wanted = "" ; Wanted = Typed ),
    slot_file(transcripts, txt, Wanted, Name, _),
    unused_file(Name, File),
    session_story(Session0, Story),
    story_text(Story, Text),
    discreetly(Session0, File, write_atomically(File, Text)),
    set_transcript_of_session(File, Session0, Session),
    (   session_confined(Session, true)
    ->  file_base_name(File, Base),
        format(string(Shown), "~w, among the transcripts in the data folder", [Base])
    ;   Shown = File
    ).

unused_file(Name, File) :-
    data_folder(transcripts, Folder),
    between(1, inf, Number),
    (   Number =:= 1
    ->  atomic_list_concat([Folder, /, Name, '.txt'], File)
    ;   atomic_list_concat([Folder, /, Name, -, Number, '.txt'], File)
    ),
    \+ catch(exists_file(File), error(_, _), fail),
    !.

%!  copy_to_transcript(+Session0, -Session)// is det.
%
%   Add the latest entry to the transcript. If that fails, tell the player
%   and keep none from now on.

copy_to_transcript(Session0, Session) -->
    { session_transcript(Session0, File),
      session_story(Session0, Story),
      story_entries(Story, 1, [Entry]),
      entry_text(Entry, Text)
    },
    (   { catch(append_text(File, Text), echoes_error(storage, _), fail) }
    ->  { Session = Session0 }
    ;   { set_transcript_of_session(none, Session0, Session) },
        refuse(error("the transcript cannot be written, so it stops here."), Session, _)
    ).
