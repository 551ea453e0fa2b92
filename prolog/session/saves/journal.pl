:- module(journal,
          [ write_journal/4,            % +Id, +Session0, -Session, -Journal
            extend_journal/4,           % +Journal0, +Session0, -Session, -Journal
            read_journal/4,             % +Id, -Session, -Entry, -Journal
            journal_exists/1,           % +Id
            delete_journal/1            % +Id
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(md5), [md5_hash/3]).
:- use_module('../../model/state', [opening_state/2]).
:- use_module('../../model/table', [world_value/3]).
:- use_module('../record').
:- use_module('../story', [story_entries/3]).
:- use_module('../timeline', [moment_at/3, take_changes/3, timeline_depth/3]).
:- use_module(replay, [replay/3]).
:- use_module('../../support/storage', [append_text/2, data_folder/2, write_atomically/2]).
:- use_module('../../support/text_bytes', [utf8_text/2]).
:- use_module('../../world', [chosen_warden/3, load_world/2, with_warden/4]).

/** <module> A server's game on disk

Each line of `games/ID.journal` is a checksum and a term, which is read and
never called:

    journal(Version, WorldSource, Start)
    change(Kept, Moves, Now, Entries, Settings)     one for each line played

A change keeps the first Kept moves, adds Moves, and makes move Now the
present. Each move is move(Command, Answer, Mind), so replay needs no planner.

Appending makes a command cost the same however long the game is. A crash or a
full disk can tear only the last line, whose command was never answered, and a
line with no newline is ignored.

A Journal is journal(File, Size, Limit). File is written afresh if it is not of
the Size that it was left at, as after such a tear, or if it has passed Limit.
*/

% Raise this when the shape of a state, a mind, a talk or an entry changes.
journal_version(1).

% An id comes from a request, so only what looks like ours may be part of a path.
journal_file(Id, File) :-
    atom_length(Id, 32),
    atom_codes(Id, Codes),
    maplist(hex_digit, Codes),
    data_folder(games, Folder),
    atomic_list_concat([Folder, /, Id, '.journal'], File).

hex_digit(Code) :-
    memberchk(Code, `0123456789abcdef`).

sized_journal(File, Size, journal(File, Size, Limit)) :-
    Limit is 2 * Size + 1_000_000.

%!  journal_exists(+Id) is semidet.
%
%   The game Id is on disk.

journal_exists(Id) :-
    journal_file(Id, File),
    exists_file(File).

%!  delete_journal(+Id) is det.
%
%   The game Id is not on disk.

delete_journal(Id) :-
    journal_file(Id, File),
    ( exists_file(File) -> writing(delete_file(File)) ; true ).

%!  write_journal(+Id, +Session0, -Session, -Journal) is det.
%
%   Journal is the shortest one that leads to Session0. Session is the same
%   game with its changes marked as written.
%
%   @throws echoes_error(storage, Message)

write_journal(Id, Session0, Session, Journal) :-
    journal_file(Id, File),
    changes_taken(Session0, _, Session),
    rewrite(File, Session, Journal).

%!  extend_journal(+Journal0, +Session0, -Session, -Journal) is det.
%
%   Add the one line that was played since Journal0 was written.
%
%   @throws echoes_error(storage, Message)

extend_journal(journal(File, Size0, Limit), Session0, Session, Journal) :-
    changes_taken(Session0, Kept, Session),
    (   Kept >= 0,
        Size0 < Limit,
        catch(size_file(File, Size0), error(_, _), fail)
    ->  change(Session, Kept, 1, Change),
        term_line(Change, Line),
        writing(( append_text(File, Line), size_file(File, Size) )),
        Journal = journal(File, Size, Limit)
    ;   rewrite(File, Session, Journal)
    ).

changes_taken(Session0, Kept, Session) :-
    session_timeline(Session0, Timeline0),
    take_changes(Timeline0, Kept, Timeline),
    set_timeline_of_session(Timeline, Session0, Session).

rewrite(File, Session, Journal) :-
    heading(Session, Heading),
    change(Session, 0, inf, Change),
    maplist(term_line, [Heading, Change], Lines),
    atomics_to_string(Lines, Text),
    writing(( write_atomically(File, Text), size_file(File, Size) )),
    sized_journal(File, Size, Journal).

heading(Session, journal(Version, Source, Start)) :-
    journal_version(Version),
    session_world(Session, World),
    world_value(World, origin, origin(Name, _, Origin)),
    world_source(Origin, Name, Written),
    chosen_warden(World, Warden, Think),
    ( Warden-Think == none-none -> Source = Written ; Source = with(Written, Warden, Think) ),
    session_timeline(Session, Timeline),
    moment_at(Timeline, 0, moment(_, _, State, _)),
    ( opening_state(World, State) -> Start = opening ; Start = State ).

world_source(built_in, Name, named(Name)).
world_source(text(Text), Name, text(Name, Text)).
world_source(puzzle(Kind, Spec), _, puzzle(Kind, Spec)).

change(Session, Kept, EntryCount, change(Kept, Moves, Now, Entries, Settings)) :-
    session_timeline(Session, Timeline),
    timeline_depth(Timeline, Now, Last),
    First is Kept + 1,
    findall(move(Command, Answer, Mind),
            ( between(First, Last, Depth),
              moment_at(Timeline, Depth, moment(Command, Answer, _, Mind))
            ),
            Moves),
    session_story(Session, Story),
    story_entries(Story, EntryCount, Entries),
    session_settings(Session, Settings).

session_settings(Session, [ planner(Planner), reveal(Reveal), mind(Mind), talk(Talk), found(Found),
                            nudged(Nudged), hint(Hint), transcript(Transcript), chosen(Chosen)
                          ]) :-
    session_planner(Session, Planner),
    session_reveal(Session, Reveal),
    session_mind(Session, Mind),
    session_talk(Session, Talk),
    session_found(Session, Found),
    session_nudged(Session, Nudged),
    session_hint(Session, Hint),
    session_transcript(Session, Transcript),
    session_chosen(Session, Chosen).

% Prolog cannot read back all of the other kind of escape, which write_canonical/1 uses.
term_line(Term, Line) :-
    Options = [quoted(true), ignore_ops(true), character_escapes_unicode(true)],
    with_output_to(string(Text), write_term(Term, Options)),
    md5_hash(Text, Sum, []),
    atomics_to_string([Sum, " ", Text, "\n"], Line).

:- meta_predicate writing(0).

% A client is not told where the files are. The log is, unless it is on the same full disk.
writing(Goal) :-
    catch(Goal, Error, disk_error(Error)).

disk_error(Error) :-
    (   ( Error = echoes_error(storage, Cause) ; Error = error(_, context(_, Cause)) )
    ->  ignore(catch(format(user_error, "echoes: ~w~n", [Cause]), error(_, _), true)),
        throw(echoes_error(storage, "the server cannot write to its disk, which may be full or \c
                                     read-only. The game is as it was"))
    ;   throw(Error)
    ).

%!  read_journal(+Id, -Session, -Entry, -Journal) is det.
%
%   Session is the game as its last answered command left it, with Entry.
%
%   @throws echoes_error(unknown, Message) if the journal cannot be replayed.

read_journal(Id, Session, Entry, Journal) :-
    journal_file(Id, File),
    (   file_terms(File, Terms, Size),
        catch(terms_session(Terms, Replayed), echoes_error(input, _), fail),
        session_story(Replayed, Story),
        story_entries(Story, 1, [Entry])
    ->  changes_taken(Replayed, _, Session),
        sized_journal(File, Size, Journal)
    ;   throw(echoes_error(unknown, "this game cannot be continued: its file is damaged, or from \c
                                     a release with other rules"))
    ).

% Bytes, since a torn line may end in the middle of a character.
file_terms(File, Terms, Size) :-
    exists_file(File),
    setup_call_cleanup(open(File, read, In, [type(binary)]), read_string(In, _, Bytes), close(In)),
    split_string(Bytes, "\n", "", Lines),
    once(append(Whole, [Torn], Lines)),
    maplist(line_term, Whole, Terms),
    maplist(string_length, [Bytes, Torn], [Length, TornLength]),
    Size is Length - TornLength.

line_term(Line, Term) :-
    sub_atom(Line, 0, 32, _, Sum),
    sub_string(Line, 33, _, 0, Bytes),
    md5_hash(Bytes, Sum, [encoding(octet)]),
    utf8_text(Bytes, Text),
    catch(term_string(Term, Text), error(syntax_error(_), _), fail).

terms_session([journal(Version, Source, Start)|Changes], Session) :-
    journal_version(Version),
    ( Source = with(Written, Warden, Think) -> true ; Written-Warden-Think = Source-none-none ),
    load_world(Written, Plain),
    with_warden(Plain, Warden, Think, World),
    new_session(World, none, false, true, Fresh),
    phrase(( start_steps(Start), foldl(change_steps, Changes) ), Steps),
    replay(Steps, Fresh, Session).

start_steps(Start) -->
    (   { Start == opening }
    ->  []
    ;   { Start =.. [state|Fields], length(Fields, 11) }    % written before a state had wits
    ->  { append(Fields, [none], All), State =.. [state|All] },
        [begin(State)]
    ;   [begin(Start)]
    ).

change_steps(change(Kept, Moves, Now, Entries, Settings)) -->
    [seek(Kept)],
    foldl(move_steps, Moves),
    [seek(Now)],
    foldl(entry_steps, Entries),
    [set(Settings)].

move_steps(move(Command, Answer, Mind)) -->
    [set([mind(Mind)]), move(Command, Answer)].

entry_steps(Entry) -->
    [entry(Entry)].
