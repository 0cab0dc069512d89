using System;
using System.IO;

namespace Camfeel.Internal
{
    /// <summary>Polls a file, so that a change arrives on the main thread and between frames.</summary>
    internal sealed class FileWatch
    {
        string lastPath;
        DateTime lastWrite;

        /// <summary>The file's text if it is new or has been written since the last call, or else null.</summary>
        public string ReadIfChanged(string path)
        {
            if (!File.Exists(path)) return null;
            try
            {
                DateTime written = File.GetLastWriteTimeUtc(path);
                if (path == lastPath && written == lastWrite) return null;
                string text = File.ReadAllText(path);
                lastPath = path;
                lastWrite = written;
                return text;
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                // Most likely it is still being written. The next call tries again.
                return null;
            }
        }
    }
}
