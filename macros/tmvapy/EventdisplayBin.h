// Writes the .root file that Eventdisplay wants beside each weight file. Used by `tmvapy export`.
//
// Eventdisplay casts two objects of that file to classes of its own, so the classes here must have
// those names and members. Do not load this header beside Eventdisplay's libraries.
#ifndef TMVAPY_EVENTDISPLAYBIN_H
#define TMVAPY_EVENTDISPLAYBIN_H

#include <TCut.h>
#include <TFile.h>
#include <TH1D.h>

#include <stdexcept>

class VTMVARunDataEnergyCut : public TNamed {
public:
   unsigned int fEnergyCutBin = 0;
   double fEnergyCut_Log10TeV_min = 0;
   double fEnergyCut_Log10TeV_max = 0;
   TCut fEnergyCut;
   unsigned int fEnergyReconstructionMethod = 1;
   ClassDefInlineOverride(VTMVARunDataEnergyCut, 2);
};

class VTMVARunDataZenithCut : public TNamed {
public:
   unsigned int fZenithCutBin = 0;
   double fZenithCut_min = 0;
   double fZenithCut_max = 0;
   TCut fZenithCut;
   ClassDefInlineOverride(VTMVARunDataZenithCut, 2);
};

namespace tmvapy {

/// `ranges` holds those of log10(energy), zenith and score, and `shares` effS and then effB.
inline void WriteEventdisplayBin(const char *path, const char *energy, const double *ranges,
                                 const double *shares, int bins)
{
   VTMVARunDataEnergyCut energyCut;
   energyCut.SetName("fDataEnergyCut");
   energyCut.fEnergyCut_Log10TeV_min = ranges[0];
   energyCut.fEnergyCut_Log10TeV_max = ranges[1];
   energyCut.fEnergyCut = Form("%s>0.&&%g<log10(%s)&&log10(%s)<%g", energy, ranges[0], energy, energy, ranges[1]);
   energyCut.fEnergyReconstructionMethod = TString(energy) == "ErecS";
   VTMVARunDataZenithCut zenithCut;
   zenithCut.SetName("fDataZenithCut");
   zenithCut.fZenithCut_min = ranges[2];
   zenithCut.fZenithCut_max = ranges[3];
   zenithCut.fZenithCut = Form("Ze>0.&&%g<Ze&&Ze<%g", ranges[2], ranges[3]);

   // zlib, which the ROOT 5 of old Eventdisplay installations can read too.
   TFile file(path, "RECREATE", "", 101);
   if (file.IsZombie())
      throw std::runtime_error("cannot be created");
   energyCut.Write();
   zenithCut.Write();
   file.mkdir("Method_BDT")->mkdir("BDT_0")->cd();
   for (const char *name : {"MVA_BDT_0_effS", "MVA_BDT_0_effB"}) {
      TH1D histogram(name, name, bins, ranges[4], ranges[5]);
      for (int bin = 1; bin <= bins; ++bin)
         histogram.SetBinContent(bin, *shares++);
      histogram.Write();
   }
   file.Close();
   if (file.TestBit(TFile::kWriteError))
      throw std::runtime_error("cannot be written");
}

} // namespace tmvapy

#endif
