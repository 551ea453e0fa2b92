:- module(story,
          [ new_story/1,                % -Story
            add_entry/3,                % +Entry, +Story0, -Story
            clear_story/2,              % +Story0, -Story
            story_entries/3,            % +Story, +Most, -Entries
            story_text/2,               % +Story, -Text
            entry_text/2,               % +Entry, -Text
            fork_story/2,               % +Story, -Twin
            release_story/1             % +Story
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../support/pages').
:- use_module('../language/prose', [paragraphs_text/2]).

/** <module> What the player typed and was told

An entry is entry(Line, Ok, Paragraphs). Like the timeline, and for the same
reason, the entries are kept in pages: use only the newest Story.
*/

capacity(5000).

%!  new_story(-Story) is det.
%
%   Story has no entries.

new_story(story(Ring, 0)) :-
    new_pages(Ring).

%!  add_entry(+Entry, +Story0, -Story) is det.
%
%   In a full story Entry takes the place of the oldest.

add_entry(Entry, story(Ring, Count0), story(Ring, Count)) :-
    capacity(Capacity),
    Slot is Count0 mod Capacity,
    numbered_path(Slot, Path),
    put_paged(Path, Ring, Entry),
    Count is Count0 + 1.

%!  clear_story(+Story0, -Story) is det.
%
%   Story has no entries, and reuses the memory of Story0.

clear_story(story(Ring, _), story(Ring, 0)).

%!  story_entries(+Story, +Most, -Entries:list) is det.
%
%   Entries are the latest ones, at most Most, oldest first.

story_entries(story(Ring, Count), Most, Entries) :-
    capacity(Capacity),
    First is max(0, Count - min(Most, Capacity)),
    Last is Count - 1,
    findall(Entry,
            ( between(First, Last, Number),
              Slot is Number mod Capacity,
              numbered_path(Slot, Path),
              paged(Path, Ring, Entry)
            ),
            Entries).

%!  story_text(+Story, -Text:string) is det.
%
%   Text is the transcript.

story_text(Story, Text) :-
    capacity(Capacity),
    story_entries(Story, Capacity, Entries),
    maplist(entry_text, Entries, Texts),
    atomics_to_string(Texts, Text).

%!  entry_text(+Entry, -Text:string) is det.
%
%   Text is Entry as a transcript shows it.

entry_text(entry(Line, _, Paragraphs), Text) :-
    paragraphs_text(Paragraphs, Reply),
    (   Line == ""
    ->  atomics_to_string([Reply, "\n\n"], Text)
    ;   atomics_to_string(["> ", Line, "\n", Reply, "\n\n"], Text)
    ).

%!  fork_story(+Story, -Twin) is det.
%
%   Twin has the same entries, and goes its own way.

fork_story(story(Ring, Count), story(Copy, Count)) :-
    fork_pages(Ring, Copy).

%!  release_story(+Story) is det.
%
%   Free its memory now, instead of at the next atom garbage collection.

release_story(story(Ring, _)) :-
    release_pages(Ring).
