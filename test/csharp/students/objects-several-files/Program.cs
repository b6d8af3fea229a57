namespace Immo;

class Program
{
    static void Main()
    {
        var kantoor = new Kantoor();
        var dossier = new Dossier();
        kantoor.BereidVoor(dossier);
        kantoor.Train(dossier);
        kantoor.SluitAf(dossier);
    }
}
