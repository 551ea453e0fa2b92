:- module(storage,
          [ data_folder/2,              % +Sub, -Folder
            write_atomically/2,         % +File, +Text
            append_text/2,              % +File, +Text
            read_text_file/3,           % +File, +MaxBytes, -Text
            product_file/2              % +Relative, -File
          ]).
:- use_module(text_bytes, [utf8_text/2]).
:- autoload(library(filesex), [make_directory_path/1]).

/** <module> The user's files

Failures are thrown as echoes_error(Kind, Message), with a message that names
the file.
*/

%!  data_folder(+Sub, -Folder:atom) is det.
%
%   Folder is Sub in `$ECHOES_HOME`, or else in the platform's folder for
%   user data. It is made by the first write to it.

data_folder(Sub, Folder) :-
    home(Home),
    atomic_list_concat([Home, Sub], /, Folder).

home(Home) :-
    (   setting('ECHOES_HOME', Home)
    ->  true
    ;   platform_data(Data),
        atom_concat(Data, '/echoes', Home)
    ).

platform_data(Data) :-
    (   current_prolog_flag(windows, true),
        setting('LOCALAPPDATA', Data)
    ->  true
    ;   current_prolog_flag(apple, true)
    ->  expand_file_name('~/Library/Application Support', [Data])
    ;   setting('XDG_DATA_HOME', Data)
    ->  true
    ;   expand_file_name('~/.local/share', [Data])
    ).

setting(Name, Value) :-
    getenv(Name, Value),
    Value \== ''.

%!  product_file(+Relative, -File:atom) is det.
%
%   File is a file that ships with the game, given relative to `prolog/`.

product_file(Relative, File) :-
    module_property(storage, file(Here)),
    atom_concat('../', Relative, FromHere),
    absolute_file_name(FromHere, File, [relative_to(Here)]).

%!  write_atomically(+File, +Text) is det.
%
%   File holds Text as UTF-8, or on any failure is as it was before: the text
%   goes to a temporary file, which is then renamed.

write_atomically(File, Text) :-
    current_prolog_flag(pid, Process),
    flag(storage_writes, Count, Count + 1),
    format(atom(Temporary), "~w.~d-~d.tmp", [File, Process, Count]),
    catch(replace(File, Temporary, Text),
          error(_, Context),
          ( catch(delete_file(Temporary), error(_, _), true),
            file_error(storage, File, "cannot write it", Context)
          )).

replace(File, Temporary, Text) :-
    file_directory_name(File, Folder),
    (   exists_directory(Folder)
    ->  true
    ;   make_directory_path(Folder)
    ),
    open(Temporary, write, Out, [encoding(utf8), newline(posix)]),
    % A full disk may show only on closing, so that error must not be lost.
    catch(write(Out, Text), Error, (close(Out, [force(true)]), throw(Error))),
    close(Out),
    rename_file(Temporary, File).

%!  append_text(+File, +Text) is det.
%
%   File ends with Text. On a failure it may end with a part of it.

append_text(File, Text) :-
    catch(setup_call_cleanup(open(File, append, Out, [encoding(utf8), newline(posix)]),
                             ( write(Out, Text), flush_output(Out) ),
                             close(Out, [force(true)])),
          error(_, Context),
          file_error(storage, File, "cannot write it", Context)).

%!  read_text_file(+File, +MaxBytes, -Text:string) is det.
%
%   Text is the content of File with plain newlines. It may be UTF-8, UTF-16
%   with a byte order mark, or Latin-1.

read_text_file(File, MaxBytes, Text) :-
    (   exists_file(File)
    ->  true
    ;   exists_directory(File)
    ->  file_error(input, File, "it is a folder, not a file", none)
    ;   file_error(input, File, "there is no such file", none)
    ),
    (   size_file(File, Size),
        Size > MaxBytes
    ->  format(string(Cause), "it is larger than the limit of ~D bytes", [MaxBytes]),
        file_error(input, File, Cause, none)
    ;   catch(decoded(File, Decoded),
              error(_, Context),
              file_error(input, File, "cannot read it", Context))
    ),
    plain_newlines(Decoded, Text).

decoded(File, Text) :-
    read_whole(File, [type(binary)], Bytes),
    (   has_utf16_mark(Bytes)
    ->  read_whole(File, [bom(true)], Text)
    ;   ( string_concat("\xEF\\xBB\\xBF\", Unmarked, Bytes) -> true ; Unmarked = Bytes ),
        utf8_text(Unmarked, Unicode)
    ->  Text = Unicode
    ;   Text = Bytes
    ).

read_whole(File, Options, Text) :-
    setup_call_cleanup(open(File, read, In, Options), read_string(In, _, Text), close(In)).

has_utf16_mark(Bytes) :-
    sub_string(Bytes, 0, 2, _, Start),
    memberchk(Start, ["\xFF\\xFE\", "\xFE\\xFF\"]).

plain_newlines(Text0, Text) :-
    (   sub_string(Text0, _, _, _, "\r")
    ->  atomic_list_concat(Lines, '\r\n', Text0),
        atomic_list_concat(Lines, '\n', Unix),
        atomic_list_concat(OldMacLines, '\r', Unix),
        atomic_list_concat(OldMacLines, '\n', Plain),
        atom_string(Plain, Text)
    ;   Text = Text0
    ).

file_error(Kind, File, Cause, Context) :-
    (   nonvar(Context),
        Context = context(_, Detail),
        atomic(Detail)
    ->  format(string(Message), "~w: ~w (~w)", [File, Cause, Detail])
    ;   format(string(Message), "~w: ~w", [File, Cause])
    ),
    throw(echoes_error(Kind, Message)).
