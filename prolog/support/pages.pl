:- module(pages,
          [ new_pages/1,                % -Pages
            numbered_path/2,            % +Number, -Path
            put_paged/3,                % +Path, +Pages, +Value
            paged/3,                    % +Path, +Pages, -Value
            paged_member/4,             % +Path, +Pages, -Key, -Value
            fork_pages/2,               % +Pages, -Twin
            release_pages/1             % +Pages
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(cells, [put_cell/3]).

/** <module> Cells that can be overwritten, and forked at no cost

A value lies at the end of a path of keys, and each key but the last leads to a
page, which is a trie. A fork shares every page, and a shared page is copied
when it is first written to. So choose paths that keep pages small.

A link to a page is own(Page) or shared(Page). No value may look like either.
*/

%!  new_pages(-Pages) is det.
%
%   Pages hold nothing.

new_pages(Pages) :-
    trie_new(Pages).

%!  numbered_path(+Number:integer, -Path:list) is det.
%
%   Path is the place of a row's cell, with sixteen to a page.

numbered_path(Number, [row, Chapter, Page, Number]) :-
    Chapter is Number >> 8,
    Page is Number >> 4.

%!  put_paged(+Path:list, +Pages, +Value) is det.
%
%   Pages hold Value at Path, in place of any other.

put_paged([Key|Path], Page, Value) :-
    (   Path == []
    ->  put_cell(Page, Key, Value)
    ;   own_page(Page, Key, Next),
        put_paged(Path, Next, Value)
    ).

own_page(Parent, Key, Page) :-
    (   trie_lookup(Parent, Key, Link)
    ->  (   Link = own(Page)
        ->  true
        ;   Link = shared(Original),
            copied(Original, Page),
            put_cell(Parent, Key, own(Page))
        )
    ;   trie_new(Page),
        trie_insert(Parent, Key, own(Page))
    ).

copied(Page, Copy) :-
    trie_new(Copy),
    forall(trie_gen(Page, Key, Held),
           (   Held = own(Below)
           ->  trie_insert(Copy, Key, shared(Below))
           ;   trie_insert(Copy, Key, Held)
           )).

%!  paged(+Path:list, +Pages, -Value) is semidet.
%
%   Pages hold Value at Path.

paged([Key|Path], Page, Value) :-
    trie_lookup(Page, Key, Held),
    (   Path == []
    ->  Value = Held
    ;   arg(1, Held, Next),
        paged(Path, Next, Value)
    ).

%!  paged_member(+Path:list, +Pages, -Key, -Value) is nondet.
%
%   The page at Path holds Value under Key. Enumerates in no fixed order.

paged_member(Path, Pages, Key, Value) :-
    paged(Path, Pages, Link),
    arg(1, Link, Page),
    trie_gen(Page, Key, Value).

%!  fork_pages(+Pages, -Twin) is det.
%
%   Twin holds what Pages hold. Neither sees what is put in the other from now on.

fork_pages(Pages, Twin) :-
    copied(Pages, Twin),
    findall(Key-Page, ( trie_gen(Pages, Key, Held), Held = own(Page) ), Owned),
    forall(member(Key-Page, Owned), put_cell(Pages, Key, shared(Page))).

%!  release_pages(+Pages) is det.
%
%   Free now what was never shared. The rest waits for atom garbage collection.

release_pages(Page) :-
    forall(( trie_gen(Page, _, Held), Held = own(Below) ), release_pages(Below)),
    trie_destroy(Page).
